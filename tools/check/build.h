/* Compiling the learner's files, and linking them with the book's. */
#ifndef CHECK_BUILD_H
#define CHECK_BUILD_H

#include <stdbool.h>

#include "check/plan.h"

/* Builds the workshop's files and the recipe's into the program `output`. */
bool build_program(const Workshop *workshop, const Recipe *recipe, const char *output);

#endif
