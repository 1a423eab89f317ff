#include "check/testing.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "check/diagnose.h"
#include "check/files.h"
#include "check/includes.h"
#include "check/leftovers.h"
#include "check/report.h"
#include "check/sandbox.h"
#include "check/words.h"
#include "common/memory.h"

List testing_sources(const Step *step)
{
    List sources = {0};
    list_add_all(&sources, &step->tests);
    list_add_all(&sources, &step->sources);
    list_add(&sources, "tests/support/expect.c");
    list_add(&sources, "tests/support/fixtures.c");
    list_add(&sources, "tests/support/guard.c");
    list_add(&sources, "tests/support/runner.c");
    return sources;
}

/* `at` is just past "Test(", at "suite, name". */
static void expect_test(const char *at, Verdict *verdict)
{
    const char *name = at + name_length(at);
    name += strspn(name, ", \n");
    verdict->tests = memory_resize(verdict->tests, (size_t)verdict->test_count + 1,
                                   sizeof(TestResult));
    verdict->tests[verdict->test_count++] = (TestResult){
        .suite = memory_slice(at, name_length(at)),
        .name = memory_slice(name, name_length(name)),
    };
}

void testing_expect(const Course *course, const Step *step, Verdict *verdict)
{
    for (int i = 0; i < step->tests.count; i++) {
        char *path = includes_locate(course, step->tests.items[i]);
        Buffer text = {0};
        file_read(path, SIZE_MAX, &text);
        for (const char *at = buffer_text(&text);
             (at = strstr(at, "\nTest(")) != NULL;) {
            at += strlen("\nTest(");
            expect_test(at, verdict);
        }
        buffer_free(&text);
        free(path);
    }
}

void testing_add_environment(const Workshop *workshop, bool find_leaks,
                             List *environment)
{
    /* Freed memory waits in quarantine, and a large one would use up the limit.
       2^18 is RING_BYTES, of tests/support/fixtures.c. */
    list_addf(
        environment,
        "ASAN_OPTIONS=detect_leaks=%d:soft_rss_limit_mb=256:hard_rss_limit_mb=1024:"
        "max_allocation_size_mb=1024:quarantine_size_mb=32:handle_abort=1:"
        "detect_stack_use_after_return=1:max_uar_stack_size_log=18:"
        "allow_addr2line=1:print_legend=0",
        find_leaks && workshop->course->finds_leaks);
    list_add(environment, "UBSAN_OPTIONS=print_stacktrace=1");
    list_addf(environment, "STEP_FILES=%s/files", workshop->folder);
    char *root = sandbox_root(workshop);
    list_addf(environment, "STEP_SOLUTIONS=%s/solutions", root);
    free(root);
}

static Process runner_process(const Workshop *workshop, const char *program,
                              const char *records)
{
    const CheckOptions *options = workshop->options;
    Process runner = {.folder = records, .seconds = options->step_seconds};
    list_add_all(&runner.command, &workshop->course->launcher);
    list_add(&runner.command, program);
    if (options->jobs > 0) {
        list_addf(&runner.command, "--jobs=%d", options->jobs);
    }
    testing_add_environment(workshop, true, &runner.environment);
    /* guard.c looks for leaks itself, after each test. */
    list_add(&runner.environment, "LSAN_OPTIONS=leak_check_at_exit=0");
    list_addf(&runner.environment, "STEP_SECONDS=%d", options->test_seconds);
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
    verdict_stop(verdict, OUTCOME_FAULT,
                 "No test could start. ./tutor doctor may show why.");
}

static void judge(const Workshop *workshop, const char *records, Process *runner)
{
    Verdict *verdict = workshop->verdict;
    for (int i = 0; i < verdict->test_count; i++) {
        report_read(workshop, records, runner, &verdict->tests[i]);
    }
    if (verdict->outcome == OUTCOME_FAULT) {
        return;
    }
    if (!report_any_began(records, verdict)) {
        cannot_start(workshop, runner);
        return;
    }
    const bool all_passed = verdict_passed_count(verdict) == verdict->test_count;
    verdict->outcome = all_passed ? OUTCOME_PASSED : OUTCOME_FAILED;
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

/* Returns false if the tests are worth starting again, under new process ids. */
static bool run_tests(const Workshop *workshop, const char *program,
                      const char *records, bool is_last_start)
{
    Verdict *verdict = workshop->verdict;
    Process runner = runner_process(workshop, program, records);
    DiskWatch watch = {.records = records, .cancel = workshop->options->cancel};
    process_run_all(&runner, 1, 1, (Cancel){should_stop, &watch});
    const bool was_hindered =
        leftovers_clear(&runner, report_any_began(records, verdict));
    if (was_hindered) {
        if (is_last_start) {
            cannot_start(workshop, &runner);
        }
    } else if (watch.is_full) {
        verdict_stop(verdict, OUTCOME_NOT_BUILT,
                     "Your code wrote more than the limit of 128 MiB or 10,000 files.\n"
                     "Look for a loop that makes files and never ends.");
    } else if (diagnose_start(&runner, verdict)) {
        judge(workshop, records, &runner);
    }
    process_free(&runner);
    return !was_hindered;
}

static bool prepare_records(const Workshop *workshop, const char *records)
{
    folder_remove(records);
    if (!folder_make(records)) {
        return verdict_stop(workshop->verdict, OUTCOME_FAULT, "Cannot make %s: %s.",
                            records, strerror(errno));
    }
    return sandbox_before_running(workshop, records);
}

void testing_run(const Workshop *workshop, const char *program)
{
    enum { MOST_STARTS = 10 };
    char *records = string_printf("%s/records", workshop->folder);
    bool is_over = false;
    for (int start = 1; start <= MOST_STARTS && !is_over; start++) {
        is_over = !prepare_records(workshop, records) ||
                  run_tests(workshop, program, records, start == MOST_STARTS);
    }
    free(records);
}
