/* Making a workshop ready for confined code: whose it is, and what it holds of the
   book. Each stage is brought what it needs, in <workshop>/book, and no more:

       compiling   the headers, less those that are this step's answer
       linking     the book's objects
       running     the data files that tests read, less this step's answer

   A book file that includes the learner's type is given to the compiler as its input,
   so that the type's header cannot include it back. It may be a private test. */
#ifndef CHECK_RUN_SANDBOX_FOLDER_H
#define CHECK_RUN_SANDBOX_FOLDER_H

#include <stdbool.h>

#include "check/run/workshop.h"

/* What stands for the course's root in a process that may be confined. */
char *sandbox_root(const Workshop *workshop);

/* The rest do nothing in a workshop that has no sandbox. If one fails, its verdict says
   why. */

bool sandbox_before_compiling(const Workshop *workshop);

/* For a whole program, which is brought nothing of the book. `folder` has a
   SANDBOX_TEMPORARY. */
bool sandbox_before_building(const Workshop *workshop, const char *folder);

/* Screens the objects of both layouts if that is asked for, brings them in, and changes
   their paths to match. */
bool sandbox_before_linking(const Workshop *workshop, List *objects,
                            List *second_objects);

bool sandbox_before_running(const Workshop *workshop, const char *records);

#endif
