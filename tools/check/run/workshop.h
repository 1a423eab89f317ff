/* The private folder in which one check happens:

       work/<path>                    each of the learner's files, byte for byte
       include/<step's folder>/<name> for each of their headers, one that forwards to it
       files/<name>                   each of their files that is not C
       book/                          what a sandbox is shown: see sandbox_folder.h

   The compiler runs there, so its messages speak of work/... by themselves. The
   learner's own folder is never on the include path. */
#ifndef CHECK_RUN_WORKSHOP_H
#define CHECK_RUN_WORKSHOP_H

#include <stdbool.h>

#include "check/course/snapshot.h"
#include "check/explain/listing.h"
#include "check/run/check_options.h"

typedef struct {
    const Course *course;
    const CheckOptions *options;
    Verdict *verdict; /* where any function that fails in the workshop says why */
    Snapshot snapshot;
    char *folder;
    char *shown_work; /* the learner's folder as they know it: "work" */
    Listing listing;  /* in step with the snapshot; a file that is not C has no text */

    const WholeProgram *program; /* that the files make up, or NULL */
    List settings; /* more NAME=value for the tests; not its own to free */
} Workshop;

/* Copies the files in. Close the workshop even if this fails. */
bool workshop_open(Workshop *workshop, const Course *course, const StepFiles *files,
                   const CheckOptions *options, Verdict *verdict);
void workshop_close(Workshop *workshop);

/* What a workshop's `shown_work` would be, for the caller to free. */
char *workshop_shown_work(const Course *course, const CheckOptions *options);

/* Turns the workshop's paths in a tool's output into those that the learner knows. */
void workshop_translate(const Workshop *workshop, Buffer *output);

/* Fails if the process was cancelled, could not start, or was stalled by the machine.
 */
bool workshop_ran(const Workshop *workshop, const Process *process);

#endif
