/* The private folder in which one check happens:

       work/<path>                    each of the learner's files, as UTF-8
       include/<step's folder>/<name> for each of their headers, one that forwards to it
       files/<name>                   each of their files that is not C
       book/                          what a sandbox is shown of the book: see sandbox.h

   The compiler runs there, so its messages speak of work/... by themselves. The
   learner's own folder is never on the include path. */
#ifndef CHECK_WORKSHOP_H
#define CHECK_WORKSHOP_H

#include <stdbool.h>

#include "check/check.h"
#include "check/snapshot.h"

typedef struct {
    const Course *course;
    const CheckOptions *options;
    Verdict *verdict; /* where any function that fails in the workshop says why */
    Snapshot snapshot;
    char *folder;
    char *shown_work; /* the learner's folder as they know it: "work" */
    Buffer *texts;    /* of the copies, in step with the snapshot */
} Workshop;

/* Copies the files in. Close the workshop even if this fails. */
bool workshop_open(Workshop *workshop, const Course *course, const StepFiles *files,
                   const CheckOptions *options, Verdict *verdict);
void workshop_close(Workshop *workshop);

/* Turns the workshop's paths in a tool's output into those that the learner knows. */
void workshop_translate(const Workshop *workshop, Buffer *output);

/* Finds the first "<learner's file>:<line>" in translated output, and sets the
   finding's place and code from it. */
void workshop_find_place(const Workshop *workshop, const char *output,
                         Finding *finding);

#endif
