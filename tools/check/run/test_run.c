#include "check/run/test_run.h"

#include <signal.h>
#include <stdlib.h>

#include "check/explain/remedies.h"
#include "check/explain/report.h"
#include "check/run/leftovers.h"
#include "check/run/sandbox.h"
#include "check/run/sandbox_folder.h"
#include "check/run/testing.h"
#include "lib/files/file.h"
#include "lib/files/folder.h"
#include "lib/text/strings.h"

typedef struct {
    const Workshop *workshop;
    const char *program;
    const char *how_it_differs; /* from the first build; NULL for that one */
    char *folder;               /* of the records: see tests/support/guard.h */
} Run;

static bool read_record(const Run *run, const TestResult *test, const char *ending,
                        Buffer *text)
{
    enum { RECORD_LIMIT = 1 << 20 };
    char *path =
        string_printf("%s/%s.%s.%s", run->folder, test->suite, test->name, ending);
    /* The tested code could have left a link here, to a file that it may not read. */
    const bool found = file_read_unlinked(path, RECORD_LIMIT, text, NULL);
    free(path);
    return found;
}

static Records read_records(const Run *run, const TestResult *test)
{
    Records records = {0};
    Buffer nothing = {0};
    records.passed = read_record(run, test, "passed", &nothing);
    buffer_free(&nothing);
    records.began = read_record(run, test, "end", &records.end);
    read_record(run, test, "call", &records.call);
    read_record(run, test, "count", &records.count);
    read_record(run, test, "out", &records.out);
    read_record(run, test, "report", &records.report);
    read_record(run, test, "failed", &records.failed);
    read_record(run, test, "unchecked", &records.unchecked);
    workshop_translate(run->workshop, &records.report);
    workshop_translate(run->workshop, &records.out);
    replace_all(&records.out, "boxfort-worker: ", ""); /* Criterion's name for a test */
    return records;
}

static bool any_test_began(const Run *run)
{
    const Verdict *verdict = run->workshop->verdict;
    Buffer end = {0};
    bool began = false;
    for (int i = 0; i < verdict->test_count && !began; i++) {
        began = read_record(run, &verdict->tests[i], "end", &end);
    }
    buffer_free(&end);
    return began;
}

/* The guards limit the time that tests really use. The clock only catches a stall. */
static Process runner_process(const Run *run)
{
    enum { PATIENCE = 2, MORE_SECONDS = 60 };
    const Workshop *workshop = run->workshop;
    const CheckOptions *options = workshop->options;
    Process runner = {.folder = run->folder,
                      .seconds = PATIENCE * options->step_seconds + MORE_SECONDS};
    list_add_all(&runner.command, &workshop->course->launcher);
    list_add(&runner.command, run->program);
    if (options->jobs > 0) {
        list_addf(&runner.command, "--jobs=%d", options->jobs);
    }
    testing_add_environment(workshop, run->how_it_differs == NULL, &runner.environment);
    /* guard.c looks for leaks itself, after each test. */
    list_add(&runner.environment, "LSAN_OPTIONS=leak_check_at_exit=0");
    list_addf(&runner.environment, "STEP_SECONDS=%d", options->test_seconds);
    list_addf(&runner.environment, "STEP_TOTAL_SECONDS=%d", options->step_seconds);
    if (options->every_test) {
        list_add(&runner.environment, "STEP_EVERY_TEST=1");
    }
    sandbox_confine(workshop, &runner);
    return runner;
}

static void cannot_start(const Workshop *workshop, Process *runner)
{
    Verdict *verdict = workshop->verdict;
    workshop_translate(workshop, &runner->output);
    add_lines(&verdict->finding.evidence, buffer_text(&runner->output), 10);
    verdict_stop(verdict, OUTCOME_FAULT, "No test could start. " TO_FIND_THE_CAUSE);
}

static void judge(const Run *run)
{
    const Workshop *workshop = run->workshop;
    const CheckOptions *options = workshop->options;
    const RunTerms terms = {
        .listing = &workshop->listing,
        .test_seconds = options->test_seconds,
        .step_seconds = options->step_seconds,
        .every_test = options->every_test,
        .how_it_differs = run->how_it_differs,
    };
    Verdict *verdict = workshop->verdict;
    for (int i = 0; i < verdict->test_count; i++) {
        Records records = read_records(run, &verdict->tests[i]);
        report_judge(&records, &terms, &verdict->tests[i], verdict);
        records_free(&records);
    }
    report_conclude(verdict);
}

/* Each file has a limit of its own, but a loop can make any number of them. */
typedef struct {
    const char *records;
    Cancel cancel; /* the caller's */
    int calls;
    bool is_full;
} DiskWatch;

static bool should_stop(void *context)
{
    enum { CALLS_PER_LOOK = 10, MOST_BYTES = 128 << 20, MOST_FILES = 10000 };
    DiskWatch *watch = context;
    if (++watch->calls % CALLS_PER_LOOK == 0) {
        watch->is_full = folder_exceeds(watch->records, MOST_BYTES, MOST_FILES);
    }
    return watch->is_full || (watch->cancel.wanted != NULL &&
                              watch->cancel.wanted(watch->cancel.context));
}

/* Returns false if it was stopped for filling the disk. */
static bool run_watched(const Run *run, Process *process)
{
    DiskWatch watch = {.records = run->folder,
                       .cancel = run->workshop->options->cancel};
    process_run_all(process, 1, 1, (Cancel){should_stop, &watch});
    return !watch.is_full;
}

/* The runner exits with 2 if it cannot write, and with 0 whatever the tests do. */
static bool was_cut_short(const Process *runner)
{
    return (runner->end == PROCESS_KILLED && runner->status == SIGKILL) ||
           (runner->end == PROCESS_EXITED && runner->status == 2);
}

/* Returns false if the tests are worth starting again, under new process ids. */
static bool start_runner(const Run *run, bool is_last_start)
{
    const Workshop *workshop = run->workshop;
    Verdict *verdict = workshop->verdict;
    Process runner = runner_process(run);
    const bool had_room = run_watched(run, &runner);
    const bool began = any_test_began(run);
    const bool was_hindered = leftovers_clear(&runner, began);
    if (was_hindered) {
        if (is_last_start) {
            cannot_start(workshop, &runner);
        }
    } else if (!had_room) {
        verdict_stop(verdict, OUTCOME_NOT_BUILT,
                     "Your code wrote more than the limit of 128 MiB or 10,000 files.\n"
                     "Look for a loop that makes files and never ends.");
    } else if (workshop_ran(workshop, &runner)) {
        if (!began) {
            cannot_start(workshop, &runner);
        } else if (was_cut_short(&runner)) {
            add_lines(&verdict->finding.evidence, buffer_text(&runner.output), 10);
            verdict_stop(
                verdict, OUTCOME_FAULT,
                "The tests were ended from outside, or could not be recorded.");
        } else {
            judge(run);
        }
    }
    process_free(&runner);
    return !was_hindered;
}

static bool prepare_records(const Run *run)
{
    folder_remove(run->folder);
    Problem problem;
    if (!folder_make(run->folder, &problem)) {
        return verdict_stop(run->workshop->verdict, OUTCOME_FAULT, "%s.",
                            problem.cause);
    }
    return sandbox_before_running(run->workshop, run->folder);
}

static void run_and_judge(const Run *run)
{
    enum { MOST_STARTS = 10 };
    bool is_over = false;
    for (int start = 1; start <= MOST_STARTS && !is_over; start++) {
        is_over = !prepare_records(run) || start_runner(run, start == MOST_STARTS);
    }
}

void test_run(const Workshop *workshop, const char *program)
{
    const Run run = {workshop, program, NULL, string_printf("%s.records", program)};
    run_and_judge(&run);
    free(run.folder);
}

/* Whether the tests that have been right so far are right again. Most of a short test's
   time goes on starting it, and this starts once for all: see tests/support/alone.h. */
static bool passes_quickly(const Run *run)
{
    const Workshop *workshop = run->workshop;
    const Verdict *verdict = workshop->verdict;
    Buffer names = {0};
    for (int i = 0; i < verdict->test_count; i++) {
        const TestResult *test = &verdict->tests[i];
        if (test->passed || test->leaks > 0) {
            buffer_printf(&names, "%s_%s,", test->suite, test->name);
        }
    }
    if (names.length == 0) {
        return true;
    }
    Process process = {.folder = run->folder,
                       .seconds = workshop->options->test_seconds};
    list_add_all(&process.command, &workshop->course->launcher);
    list_add(&process.command, run->program);
    testing_add_environment(workshop, false, &process.environment);
    list_addf(&process.environment, "STEP_ALONE=%s", buffer_text(&names));
    sandbox_confine(workshop, &process);
    run_watched(run, &process);
    const bool passes = process_succeeded(&process);
    process_free(&process);
    buffer_free(&names);
    return passes;
}

void test_run_again(const Workshop *workshop, const char *program,
                    const char *how_it_differs)
{
    const Run run = {workshop, program, how_it_differs,
                     string_printf("%s.records", program)};
    if (prepare_records(&run) && !passes_quickly(&run)) {
        run_and_judge(&run);
    }
    free(run.folder);
}
