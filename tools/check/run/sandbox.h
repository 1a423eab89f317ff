/* Confining a stranger's code, as grading must.

   A confined process can reach the system's programs and libraries, its workshop, and
   nothing else of ours. So each stage is brought what it needs of the book, in
   <workshop>/book, and no more:

       compiling   the headers, less those that are this step's answer
       linking     the book's objects
       running     the data files that tests read, less this step's answer

   A book file that includes the learner's type is given to the compiler as its input,
   so that the type's header cannot include it back. It may be a private test. */
#ifndef CHECK_RUN_SANDBOX_H
#define CHECK_RUN_SANDBOX_H

#include <stdbool.h>

#include "check/run/workshop.h"

/* Bubblewrap; and for root another user too, since no limit on processes binds root. */
Sandbox sandbox_usual(void);

/* Starts an empty program in the sandbox. If that fails, adds the reason to `why`. */
bool sandbox_works(Sandbox sandbox, Buffer *why);

/* Whether a file is among the system's, which are all that bubblewrap is shown. */
bool sandbox_sees(const char *file);

bool sandbox_is_on(const Workshop *workshop);

/* The rest do nothing in a workshop that has no sandbox. Those that can fail say why in
   its verdict. */

/* What stands for the course's root in a process that may be confined. */
char *sandbox_root(const Workshop *workshop);

bool sandbox_before_compiling(const Workshop *workshop);

/* For a whole program, which is brought nothing of the book. `folder` has a .tmp. */
bool sandbox_before_building(const Workshop *workshop, const char *folder);

/* Screens the objects of both layouts if that is asked for, brings them in, and changes
   their paths to match. */
bool sandbox_before_linking(const Workshop *workshop, List *objects,
                            List *second_objects);

bool sandbox_before_running(const Workshop *workshop, const char *records);

/* Rewrites a finished command. The process may write only in its own `folder`. */
void sandbox_confine(const Workshop *workshop, Process *process);

/* The same, for bubblewrap alone, but the command is the sandbox's first process. */
void sandbox_confine_as_init(const Workshop *workshop, Process *process);

#endif
