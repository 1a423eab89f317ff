/* Confining a stranger's code, as grading must.

   A confined process can reach the system's programs and libraries, its workshop, and
   nothing else of ours. What it needs of the book is brought there: see
   sandbox_folder.h. */
#ifndef CHECK_RUN_SANDBOX_H
#define CHECK_RUN_SANDBOX_H

#include <stdbool.h>

#include "check/run/workshop.h"

/* In a confined process's folder, where it is mounted as /tmp. A learner's own check
   has none, so the name must be one that no program would choose. */
#define SANDBOX_TEMPORARY ".data-first-tmp"

/* Bubblewrap; and for root another user too, since no limit on processes binds root. */
Sandbox sandbox_usual(void);

/* Starts an empty program in the sandbox. If that fails, adds the reason to `why`. */
bool sandbox_works(Sandbox sandbox, Buffer *why);

/* Whether a file is among the system's, which are all that bubblewrap is shown. */
bool sandbox_sees(const char *file);

bool sandbox_is_on(const Workshop *workshop);

/* Whom its code runs as, if the sandbox has `other_user`. */
uid_t sandbox_user(const Workshop *workshop);

/* Rewrites a finished command, if the workshop has a sandbox. The process may write
   only in its own `folder`. */
void sandbox_confine(const Workshop *workshop, Process *process);

/* The same, for bubblewrap alone, but the command is the sandbox's first process. */
void sandbox_confine_as_init(const Workshop *workshop, Process *process);

#endif
