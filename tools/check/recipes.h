/* How a step's test program is built. */
#ifndef CHECK_RECIPES_H
#define CHECK_RECIPES_H

#include "check/compile/plan.h"

/* With the sanitizers and Criterion, on the book's layout of the other steps' types. */
Recipe recipe_for_tests(const Course *course, const Step *step);

/* For a whole program's tests. No code of the learner's is in it, so it needs no
   sanitizer. */
Recipe recipe_for_stage(const Course *course, const Step *step);

/* The first process of the sandbox in which such a test runs the learner's program. */
#define SANDBOX_INIT "tests/support/project/sandbox_init.c"
Recipe recipe_for_sandbox_init(void);

/* A chapter's finished program, optimised. */
Recipe recipe_for_program(const Chapter *chapter);

#endif
