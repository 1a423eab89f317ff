/* Which files one program needs compiled, and with what command. It runs nothing.

   The book's objects are kept in <build>/objects, each under a hash of its source, its
   headers and its flags. Dates play no part, so none is ever stale. */
#ifndef CHECK_PLAN_H
#define CHECK_PLAN_H

#include "check/process.h"
#include "check/workshop.h"

typedef struct {
    List sources; /* the book's; any that the learner's files replace are left out */
    List compile_flags;
    List link_flags;
    const char *book_optimisation;    /* such as "-O1" */
    const char *learner_optimisation; /* also for whatever includes their types */
} Recipe;

void recipe_free(Recipe *recipe);

/* Why a file is compiled. */
typedef enum {
    ROLE_LEARNER,   /* it is the learner's */
    ROLE_STAND_IN,  /* it is the learner's, tried against other layouts of the types */
    ROLE_USES_TYPE, /* it is the book's, and includes a type of the learner's */
    ROLE_BOOK,
} Role;

/* The first three run in parallel. The learner's files come first, so that their
   errors are the ones reported. */
typedef struct {
    Process *compilers;
    Role *roles;
    List keep_as; /* where each one's object is to be kept, or "" */
    int count;
    List objects; /* all that is to be linked */
    List inputs;  /* owns the paths that compilers have as their `input` */
} Plan;

Plan plan_make(const Workshop *workshop, const Recipe *recipe);

/* What compiler number `index` writes: its object for "o", its includes for "d". */
char *plan_output(const Workshop *workshop, int index, const char *ending);

/* The compiler within its limits, with no arguments yet. */
Process plan_compiler(const Workshop *workshop);

void plan_free(Plan *plan);

#endif
