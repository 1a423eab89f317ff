/* The proof that a step is sound. */
#ifndef PROVE_PROOF_H
#define PROVE_PROOF_H

#include <stdbool.h>

#include "check/course.h"

/* For a step: its tests accept the solution, and reject the starter and two or more
   mistakes; and try.c runs. For a chapter's "all": the solution passes, and so does
   the second layout of its types. Prints each claim and whether it holds. */
bool proof_run(const Course *course, const Step *step);

#endif
