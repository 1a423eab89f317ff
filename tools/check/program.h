/* A whole program: a project, one of its stages, or a practice that has a main. */
#ifndef CHECK_PROGRAM_H
#define CHECK_PROGRAM_H

#include "check/compile/program_build.h"

/* As check_step. A project's stages are checked in turn on one build, up to the first
   that fails. With a folder to `record_in`, it also writes a handout's recordings. */
Verdict program_check(const Course *course, const Step *step,
                      const CheckOptions *options, const char *record_in);

/* What checks of the same files can share. `SharedBuilds shared = {0};` has nothing. */
typedef struct {
    Workshop workshop;
    StepFiles files;
    Builds builds;
    bool is_open;
} SharedBuilds;

/* For a verdict on each stage, without building the program again for each. Only the
   verdict for which a build was made has the compiler's warnings. */
Verdict program_check_sharing(const Course *course, const Step *step,
                              const CheckOptions *options, SharedBuilds *shared);
void shared_builds_free(SharedBuilds *shared);

/* As try_run, for the learner's program itself. It is built with any flags that
   CPPFLAGS has, and runs in the current folder. `arguments` may be NULL. */
Verdict program_run(const Course *course, const Step *step, const CheckOptions *options,
                    const List *prefix, const List *arguments, int *status);

#endif
