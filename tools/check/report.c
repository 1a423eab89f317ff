#include "check/report.h"

#include <stdlib.h>
#include <string.h>

#include "check/advice.h"
#include "check/files.h"
#include "check/words.h"

enum {
    RECORD_LIMIT = 1 << 20,
    OUTPUT_LINES = 40,
    REPORT_LINES = 14,
    MESSAGE_LINES = 40
};

#define CUT_SHORT "After one test runs out of time, no more are begun.\n"

typedef struct {
    bool passed;
    Buffer call, out, report, end, failed;
} Records;

static bool read_record(const char *folder, const TestResult *test, const char *ending,
                        Buffer *text)
{
    char *path = string_printf("%s/%s.%s.%s", folder, test->suite, test->name, ending);
    /* The tested code could have left a link here, to a file that it may not read. */
    const bool found = file_read_unlinked(path, RECORD_LIMIT, text);
    free(path);
    return found;
}

static Records read_records(const char *folder, const TestResult *test)
{
    Records records = {0};
    Buffer nothing = {0};
    records.passed = read_record(folder, test, "passed", &nothing);
    read_record(folder, test, "end", &records.end);
    read_record(folder, test, "call", &records.call);
    read_record(folder, test, "out", &records.out);
    read_record(folder, test, "report", &records.report);
    read_record(folder, test, "failed", &records.failed);
    buffer_free(&nothing);
    return records;
}

static void records_free(Records *records)
{
    buffer_free(&records->call);
    buffer_free(&records->out);
    buffer_free(&records->report);
    buffer_free(&records->end);
    buffer_free(&records->failed);
}

static bool ended_by(const Records *records, const char *reason)
{
    return strcmp(buffer_text(&records->end), reason) == 0;
}

/* "    #1 0x5f3a in hand_add work/.../hand.c:12" loses its address. Frames in the C
   library, Criterion and the guards are dropped. */
static void add_frame(const Workshop *workshop, const char *line, Buffer *out)
{
    const char *function = strstr(line, " in ");
    const bool is_ours = contains(line, workshop->shown_work) ||
                         contains(line, " solutions/") || contains(line, " tests/");
    if (function != NULL && is_ours && !contains(line, "tests/support/") &&
        !contains(line, "_jmp ")) {
        const char *number = strchr(line, '#');
        buffer_printf(out, "    %.*s%s\n", (int)strcspn(number, " "), number, function);
    }
}

/* The sanitizer's own words, without what only its authors can use. */
static void add_report(const Workshop *workshop, const char *report, Buffer *evidence)
{
    List lines = list_split(report, '\n');
    Buffer kept = {0};
    for (int i = 0; i < lines.count && !starts_with(lines.items[i], "SUMMARY"); i++) {
        const char *line = lines.items[i];
        if (starts_with(line, "==") && strstr(line + 2, "==") != NULL) {
            line = strstr(line + 2, "==") + 2; /* past the process's id */
        }
        if (starts_with(line, "    #")) {
            add_frame(workshop, line, &kept);
        } else if (line[strspn(line, "= ")] != '\0' &&
                   !contains(line, "DEADLYSIGNAL") && !starts_with(line, "HINT") &&
                   !contains(line, "longjmp")) {
            const char *pc =
                strstr(line, contains(line, " (pc ") ? " (pc " : " at pc ");
            buffer_printf(&kept, "%.*s\n", pc ? (int)(pc - line) : (int)strlen(line),
                          line);
        }
    }
    add_lines(evidence, buffer_text(&kept), REPORT_LINES);
    buffer_free(&kept);
    list_free(&lines);
}

/* What a guard stopped, in words that follow the call. False if none did. */
static bool explain_guard(const Workshop *workshop, const Records *records, Buffer *out)
{
    if (ended_by(records, "time")) {
        const int seconds = workshop->options->test_seconds;
        buffer_printf(
            out,
            "was still running after the limit of %d second%s.\n"
            "Look for a loop that never ends, or for far more work than is needed.",
            seconds, plural(seconds));
    } else if (ended_by(records, "output")) {
        buffer_add(out, "printed more than the limit of 1 MiB.\n"
                        "Look for a loop that prints and never ends.");
    } else if (ended_by(records, "exit")) {
        buffer_add(out, "called exit, which ends the whole program.\n"
                        "Return to the caller instead.");
    } else if (ended_by(records, "keyboard")) {
        buffer_add(out, "tried to read from the keyboard, where nobody is typing.\n"
                        "Use the function's parameters: all that it needs is there.");
    } else {
        return false;
    }
    return true;
}

static void explain_death(const Workshop *workshop, const Records *records,
                          const Process *runner, Finding *finding)
{
    const char *call = buffer_text(&records->call);
    const char *report = buffer_text(&records->report);
    Buffer *sentence = &finding->sentence;
    add_lines(sentence, *call == '\0' ? "Your code" : call, MESSAGE_LINES);
    buffer_add(sentence, "  ");
    if (explain_guard(workshop, records, sentence)) {
        return;
    }
    const char *advice = advice_for_sanitizer(report);
    if (advice != NULL) {
        buffer_add(sentence, advice);
        add_report(workshop, report, &finding->evidence);
    } else if (runner->end == PROCESS_TOO_SLOW) {
        buffer_printf(sentence,
                      "had not finished within the step's limit of %d second%s.",
                      runner->seconds, plural(runner->seconds));
    } else {
        buffer_add(sentence, "crashed or ended the program before the test was over.");
    }
}

static void explain(const Workshop *workshop, Records *records, const Process *runner,
                    Finding *finding)
{
    workshop_translate(workshop, &records->report);
    workshop_translate(workshop, &records->out);
    const char *report = buffer_text(&records->report);
    add_lines(&finding->output, buffer_text(&records->out), OUTPUT_LINES);
    if (records->failed.length > 0) {
        add_lines(&finding->sentence, buffer_text(&records->failed), MESSAGE_LINES);
        return;
    }
    if (ended_by(records, "leak")) {
        buffer_add(&finding->sentence,
                   "The answers were right, but memory was allocated and never freed.\n"
                   "Each malloc needs one free, on every way out of the function.");
        add_report(workshop, report, &finding->evidence);
    } else {
        explain_death(workshop, records, runner, finding);
    }
    workshop_find_place(workshop, report, finding);
}

static bool is_fault(const Records *records)
{
    return ended_by(records, "fault") ||
           contains(buffer_text(&records->report), "LeakSanitizer has encountered");
}

bool report_any_began(const char *folder, const Verdict *verdict)
{
    Buffer end = {0};
    bool began = false;
    for (int i = 0; i < verdict->test_count && !began; i++) {
        began = read_record(folder, &verdict->tests[i], "end", &end);
    }
    buffer_free(&end);
    return began;
}

void report_read(const Workshop *workshop, const char *folder, const Process *runner,
                 TestResult *test)
{
    Records records = read_records(folder, test);
    test->passed = records.passed && ended_by(&records, "finished");
    Verdict *verdict = workshop->verdict;
    if (is_fault(&records) && verdict->outcome != OUTCOME_FAULT) {
        verdict_stop(verdict, OUTCOME_FAULT, "A test could not be run.");
        add_lines(&verdict->finding.evidence, buffer_text(&records.report),
                  REPORT_LINES);
    } else if (!test->passed && !ended_by(&records, "skipped")) {
        explain(workshop, &records, runner, &test->finding);
    }
    if (ended_by(&records, "time") && !workshop->options->every_test &&
        !contains(buffer_text(&verdict->notes), CUT_SHORT)) {
        buffer_add(&verdict->notes, CUT_SHORT);
    }
    records_free(&records);
}
