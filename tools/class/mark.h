/* What one student's answer to one step is worth, and why. */
#ifndef CLASS_MARK_H
#define CLASS_MARK_H

#include "class/assignment.h"

typedef enum {
    MARK_PENDING,
    MARK_BLANK, /* no grade: something is unclear, or the grader was at fault */
    MARK_NOT_SENT,
    MARK_UNTOUCHED,
    MARK_NOT_BUILT,
    MARK_TESTED,
    MARK_KIND_COUNT,
} MarkKind;

/* Tests go by "suite.name", and private ones by "private.suite.name". */
typedef struct {
    MarkKind kind;
    List passed;
    List failed;
    Buffer cause;       /* one line: why it is blank, or did not build */
    Buffer report;      /* the checker's, for the student */
    bool stopped_tests; /* it kept the test program from running at all */
} Mark;

/* The score in hundredths of a point. The tests that the starter passes earn nothing,
   though failing one costs as much as failing any other. */
int mark_hundredths(const Mark *mark, const Task *task);

/* "5", "2.5" or "3.33". */
void mark_add_score(Buffer *out, long long hundredths);

/* "3 of 4 tests pass", "does not build" and the like. */
char *mark_summary(const Mark *mark);

/* A test's name as a sentence. */
char *mark_test_words(const char *test);

bool mark_save(const Mark *mark, const char *path, Problem *problem);

/* A file that is missing, damaged or of another version gives MARK_PENDING. */
Mark mark_load(const char *path);

void mark_free(Mark *mark);

#endif
