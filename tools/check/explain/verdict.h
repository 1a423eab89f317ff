/* What the checker found, in words for a beginner. */
#ifndef CHECK_EXPLAIN_VERDICT_H
#define CHECK_EXPLAIN_VERDICT_H

#include <stdbool.h>

#include "check/course/course.h"
#include "common/buffer.h"

typedef enum {
    OUTCOME_PASSED,
    OUTCOME_FAILED,    /* it ran, and a test did not pass */
    OUTCOME_NOT_BUILT, /* a file cannot be read, compiled or linked */
    OUTCOME_FAULT,     /* the machine's or the course's fault, never the learner's */
    OUTCOME_CANCELLED,
    OUTCOME_WAITING,   /* in a handout: for another step, as the finding says */
    OUTCOME_UNCHECKED, /* in the page: nothing failed, but not all could be judged */
} Outcome;

/* One thing that went wrong. */
typedef struct {
    Buffer sentence; /* what happened, and what to do; it may have several lines */
    Buffer place;    /* "work/01-nim/02-eval/eval.c:12", where that is known */
    Buffer code;     /* the line at that place */
    Buffer values;   /* of the variables there, one to a line */
    Buffer evidence; /* the compiler's or the sanitizer's own words, cut short */
    Buffer output;   /* what the learner's code printed: 40 lines at most */
} Finding;

typedef struct {
    char *suite;
    char *name;     /* as in the test's file: "passes_the_turn" */
    char *function; /* the learner's that it is for, or NULL: see TESTS_OF */
    bool passed;
    bool is_unchecked; /* it neither passed nor failed */
    bool crashed;      /* a sanitizer stopped it */
    int leaks;        /* if leaks were its only fault, how many places they came from */
    int leaks_seen;   /* the same, where a leak ended the test: see stage_leaks.h */
    long call_number; /* how many calls it had named, with `trying`, when it ended */
    Finding finding;
} TestResult;

typedef struct {
    Outcome outcome;
    Finding finding;   /* unless the outcome is that of the tests */
    TestResult *tests; /* every expected test, in the order of its file */
    int test_count;
    bool was_built;
    bool needs_utf8;           /* it was not built because of how a file was saved */
    bool char_sign_matters;    /* see compiler/char_sign.h */
    bool stalled;              /* the fault is that the machine was too busy */
    bool has_nothing_to_debug; /* its first failure was in no run of a program */
    Buffer output;    /* what the learner's code printed in the tests that passed */
    Buffer culprit;   /* in a check of several steps, which of them to look at */
    Buffer notes;     /* worth saying whatever the outcome: what went unchecked */
    Buffer warnings;  /* in plain words: see compiler/warnings.h */
    Buffer unchecked; /* what the page could not judge, so that this is no pass */
} Verdict;

int verdict_passed_count(const Verdict *verdict);

/* Whether the learner's files were tried, and do not build or do not pass. */
bool verdict_blames_learner(const Verdict *verdict);

/* Whether the learner may go on: it passed, or all of it did that could be judged. */
bool verdict_opens_the_way(const Verdict *verdict);

/* The first test that failed, or NULL. */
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

/* Says what the page cannot judge. The verdict may
   still be a failure, but it can no longer be a pass. */
void verdict_leave_unchecked(Verdict *verdict, const char *sentence);

void finding_free(Finding *finding);
void verdict_free(Verdict *verdict);

#endif
