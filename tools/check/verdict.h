/* What the checker found, in words for a beginner. */
#ifndef CHECK_VERDICT_H
#define CHECK_VERDICT_H

#include <stdbool.h>

#include "check/course.h"
#include "common/buffer.h"

typedef enum {
    OUTCOME_PASSED,
    OUTCOME_FAILED,    /* it ran, and a test did not pass */
    OUTCOME_NOT_BUILT, /* a file cannot be read, compiled or linked */
    OUTCOME_FAULT,     /* the machine's or the course's fault, never the learner's */
    OUTCOME_CANCELLED,
    OUTCOME_WAITING, /* in a handout: for another step, as the finding says */
} Outcome;

/* One thing that went wrong. */
typedef struct {
    Buffer sentence; /* what happened, and what to do; it may have several lines */
    Buffer place;    /* "work/01-nim/02-eval/eval.c:12", where that is known */
    Buffer code;     /* the line at that place */
    Buffer evidence; /* the compiler's or the sanitizer's own words, cut short */
    Buffer output;   /* what the learner's code printed: 40 lines at most */
} Finding;

typedef struct {
    char *suite;
    char *name; /* as in the test's file: "passes_the_turn" */
    bool passed;
    Finding finding;
} TestResult;

typedef struct {
    Outcome outcome;
    Finding finding;   /* unless the outcome is that of the tests */
    TestResult *tests; /* every expected test, in the order of its file */
    int test_count;
    bool was_built;
    Buffer notes;    /* worth saying whatever the outcome: a converted encoding */
    Buffer warnings; /* the compiler's, about the learner's files */
} Verdict;

int verdict_passed_count(const Verdict *verdict);

/* The first test that did not pass, or NULL. */
const TestResult *verdict_first_failure(const Verdict *verdict);

/* Adds a report to `text`: a line with the result, then the first failure. */
void verdict_describe(const Verdict *verdict, const Step *step, bool colour,
                      Buffer *text);

/* Adds the finding alone to `text`, indented. */
void finding_describe(const Finding *finding, bool colour, Buffer *text);

/* 0 for a pass, 2 for a fault, else 1. */
int verdict_exit_status(const Verdict *verdict);

/* Gives the verdict an outcome other than a test's, and the sentence that says why.
   Returns false, so that a function can fail in one line. */
bool verdict_stop(Verdict *verdict, Outcome outcome, const char *format, ...)
    PRINTF_LIKE(3, 4);

void verdict_free(Verdict *verdict);

#endif
