/* Four hints to the compiler. They change no result, and each was kept because the
   benchmark said so. At -O2 a compiler inlines only the very smallest functions, and a
   turn is some fifty calls to functions that are just a little larger than that. */
#ifndef DOMINION_SPEED_H
#define DOMINION_SPEED_H

#include "common/likely.h" /* RARELY, for a condition that is false in most turns */

/* Copies into this function the body of everything that it calls. */
#define FLATTENED __attribute__((flatten))

/* Keeps this function's body out of its callers, even flattened ones. */
#define OUT_OF_LINE __attribute__((noinline))

/* The same, for one that most turns never call. */
#define SELDOM __attribute__((noinline, cold))

#endif
