#include "check/explain/report.h"

#include <stdlib.h>
#include <string.h>

#include "check/explain/rubbish.h"
#include "check/explain/sanitizer.h"
#include "lib/text/strings.h"

enum { OUTPUT_LINES = 40, FAULT_LINES = 14, MESSAGE_LINES = 70 };

#define CUT_SHORT "After one test runs out of time, no more are begun.\n"

void records_free(Records *records)
{
    buffer_free(&records->call);
    buffer_free(&records->count);
    buffer_free(&records->out);
    buffer_free(&records->report);
    buffer_free(&records->end);
    buffer_free(&records->failed);
    buffer_free(&records->unchecked);
}

static bool ended_by(const Records *records, const char *reason)
{
    return strcmp(buffer_text(&records->end), reason) == 0;
}

/* What a guard stopped, in words that follow the call. False if none did. */
static bool explain_guard(const Records *records, const RunTerms *terms, Buffer *out)
{
    if (ended_by(records, "time")) {
        buffer_printf(
            out,
            "was still running after the limit of %d second%s.\n"
            "Look for a loop that never ends, or for far more work than is needed.",
            terms->test_seconds, plural(terms->test_seconds));
    } else if (ended_by(records, "asleep")) {
        buffer_add(out, "was still running, but only to sleep or to wait.\n"
                        "Look for a call that waits for something that never comes.");
    } else if (ended_by(records, "total")) {
        buffer_printf(out, "had not finished within the step's limit of %d second%s.",
                      terms->step_seconds, plural(terms->step_seconds));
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

static void explain_death(const Records *records, const RunTerms *terms,
                          TestResult *test)
{
    const char *call = buffer_text(&records->call);
    const char *report = buffer_text(&records->report);
    Buffer *sentence = &test->finding.sentence;
    add_lines(sentence, *call == '\0' ? "Your code" : call, MESSAGE_LINES);
    buffer_add(sentence, "  ");
    if (explain_guard(records, terms, sentence)) {
        return;
    }
    test->crashed = sanitizer_explain(report, sentence);
    if (test->crashed) {
        sanitizer_add_evidence(report, terms->listing, &test->finding.evidence);
    } else {
        buffer_add(sentence, "crashed or ended the program before the test was over.");
    }
}

static void explain_wrong_answer(const char *message, Buffer *sentence)
{
    add_lines(sentence, message, MESSAGE_LINES);
    const char *given = strstr(message, "but "); /* the call may have such bytes */
    if (given != NULL && rubbish_is_in(given)) {
        buffer_add(sentence, "That looks like memory that was never set. Give each "
                             "variable, member\nand item of a new block a value.\n");
    }
}

static void explain(const Records *records, const RunTerms *terms, TestResult *test)
{
    Finding *finding = &test->finding;
    const char *report = buffer_text(&records->report);
    test->call_number = strtol(buffer_text(&records->count), NULL, 10);
    add_lines(&finding->output, buffer_text(&records->out), OUTPUT_LINES);
    if (records->failed.length > 0) {
        explain_wrong_answer(buffer_text(&records->failed), &finding->sentence);
        listing_find_place(terms->listing, report, finding); /* of a program's loop */
        return;
    }
    if (ended_by(records, "leak")) {
        buffer_add(&finding->sentence,
                   "The answers were right, but memory was allocated and never freed.\n"
                   "Each malloc needs one free, on every way out of the function.");
        sanitizer_add_evidence(report, terms->listing, &finding->evidence);
        test->leaks = sanitizer_count_leaks(report, terms->listing);
    } else {
        explain_death(records, terms, test);
        if (contains(report, "detected memory leaks")) {
            test->leaks_seen = sanitizer_count_leaks(report, terms->listing);
        }
    }
    listing_find_place(terms->listing, report, finding);
}

/* For a test that was right in an earlier build, leaks aside. */
static void explain_again(const Records *records, const RunTerms *terms,
                          TestResult *test)
{
    Buffer *sentence = &test->finding.sentence;
    finding_free(&test->finding);
    test->leaks = 0;
    explain(records, terms, test);
    buffer_printf(sentence, "%s%s",
                  ends_with(buffer_text(sentence), "\n") ? "\n" : "\n\n",
                  terms->how_it_differs);
}

/* What to say if the test's end is the machine's doing; else NULL. */
static const char *fault_in(const Records *records)
{
    if (ended_by(records, "killed")) {
        return "A test was ended from outside. The machine may be short of memory.";
    }
    const bool could_run =
        records->began && !ended_by(records, "fault") &&
        !contains(buffer_text(&records->report), "LeakSanitizer has encountered");
    return could_run ? NULL : "A test could not be run.";
}

/* Such a test has either given up, or gone on to its end and found nothing wrong. */
static bool is_unchecked(const Records *records, bool passes)
{
    return records->unchecked.length > 0 && (passes || ended_by(records, "unchecked"));
}

void report_judge(const Records *records, const RunTerms *terms, TestResult *test,
                  Verdict *verdict)
{
    const bool is_first = terms->how_it_differs == NULL;
    const bool was_right = test->passed || test->leaks > 0;
    const bool passes = records->passed && ended_by(records, "finished");
    test->passed = passes && (is_first || test->passed);
    if (fault_in(records) != NULL && verdict->outcome != OUTCOME_FAULT) {
        verdict_stop(verdict, OUTCOME_FAULT, "%s", fault_in(records));
        add_lines(&verdict->finding.evidence, buffer_text(&records->report),
                  FAULT_LINES);
    } else if (is_first && is_unchecked(records, passes)) {
        test->passed = false;
        test->is_unchecked = true;
    } else if (passes) {
        buffer_add(&verdict->output, is_first ? buffer_text(&records->out) : "");
    } else if (is_first && !ended_by(records, "skipped")) {
        explain(records, terms, test);
    } else if (was_right && !ended_by(records, "skipped")) {
        explain_again(records, terms, test);
    }
    if (records->unchecked.length > 0) {
        verdict_leave_unchecked(verdict, buffer_text(&records->unchecked));
    }
    if (ended_by(records, "time") && !terms->every_test &&
        !contains(buffer_text(&verdict->notes), CUT_SHORT)) {
        buffer_add(&verdict->notes, CUT_SHORT);
    }
}

void report_conclude(Verdict *verdict)
{
    if (verdict->outcome == OUTCOME_FAULT) {
        return;
    }
    if (verdict_first_failure(verdict) != NULL) {
        verdict->outcome = OUTCOME_FAILED;
    } else {
        verdict->outcome =
            verdict->unchecked.length > 0 ? OUTCOME_UNCHECKED : OUTCOME_PASSED;
    }
}
