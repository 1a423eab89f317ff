/* Running one process within limits. Nothing else in these tests starts one. */
#ifndef SUPPORT_PROJECT_LAUNCH_H
#define SUPPORT_PROJECT_LAUNCH_H

#include "support/project/case.h"

/* In its folder: SANDBOX_TEMPORARY, of tools/check/run/sandbox.h. */
#define LAUNCH_TEMPORARY ".data-first-tmp"

enum { LAUNCH_MOST_BYTES = 64 << 20 }; /* in its folder */

typedef struct {
    const List *sandbox; /* the command that makes one for it to share; or empty */
    const List *command;
    const char *folder;
    const Case *run;   /* a copy: for its input and its prompt */
    int seconds;       /* on the processor, and as many asleep */
    int total_seconds; /* of both, for all that share `spent_file`; 0 for no limit */
    int spent_file;    /* as in timekeeper.h */
} Launch;

/* Fills in all of a result but its files. Whatever the process has started ends with
   it. Past a limit it is aborted, so that a sanitizer can say where it was, unless it
   is in a sandbox. */
Result launch_run(const Launch *launch);

#endif
