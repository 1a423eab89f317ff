/* Four hints to the compiler. They change no result, and each was kept because the
   benchmark said so. At -O2 a compiler inlines only the very smallest functions, and a
   turn is some fifty calls to functions that are just a little larger than that. */
#ifndef DOMINION_SPEED_H
#define DOMINION_SPEED_H

/* Copies into this function the body of everything that it calls. */
#define FLATTENED __attribute__((flatten))

/* Keeps this function's body out of its callers, even flattened ones. */
#define OUT_OF_LINE __attribute__((noinline))

/* The same, for one that most turns never call. */
#define SELDOM __attribute__((noinline, cold))

/* A condition that is false in most turns. The code that it guards is laid aside, so
   that an ordinary turn runs straight on, with no jump over it. */
#define RARELY(condition) __builtin_expect((condition), 0)

#endif
