/* Compiling the learner's files, and linking them with the book's.

   The book's objects are kept in <build>/objects, each under a hash of its source, its
   headers and its flags. Dates play no part, so none is ever stale, and since each
   arrives by a rename, any number of checks can run at once. */
#ifndef CHECK_BUILD_H
#define CHECK_BUILD_H

#include <stdbool.h>

#include "check/list.h"
#include "check/workshop.h"

typedef struct {
    List sources; /* the book's; any that the learner's files replace are left out */
    List compile_flags;
    List link_flags;
    const char *book_optimisation;    /* such as "-O1" */
    const char *learner_optimisation; /* also for whatever includes their types */
} Recipe;

/* Builds the workshop's files and the recipe's into the program `output`. */
bool build_program(const Workshop *workshop, const Recipe *recipe, const char *output);

void recipe_free(Recipe *recipe);

#endif
