/* What the marks say about the class as a whole. */
#ifndef CLASS_REPORT_SUMMARY_H
#define CLASS_REPORT_SUMMARY_H

#include "class/intake/students.h"

enum { SUMMARY_BANDS = 10 };

typedef struct {
    const Task *task; /* or the stage of one */
    int place;        /* in the assignment */
    int graded;
    int full;      /* students with all of its points */
    int unwritten; /* who did not send it, or sent the starter */
    int like_book;
    double share; /* of its points that the class earned */
} StepSummary;

/* A test that students failed, or a reason why their files did not build. */
typedef struct {
    const Task *task; /* or the stage of one */
    char *what;
    int students;
} Failure;

typedef struct {
    int graded; /* students who have a total; the next three are of those */
    double mean;
    double median;
    double bands[SUMMARY_BANDS]; /* how many have 0 to 9% of the points, 10 to 19%... */
    StepSummary *steps;          /* the hardest first */
    int step_count;
    Failure *failures; /* the commonest first */
    int failure_count;
} Summary;

Summary summary_of(const Class *class);
void summary_free(Summary *summary);

#endif
