/* Requests to the optimiser. None changes what the code means. */
#ifndef GUNBAI_INLINING_H
#define GUNBAI_INLINING_H

/* Put this function's body at each of its calls, however long it is. */
#define ALWAYS_INLINE inline __attribute__((always_inline))

/* Put into this function the body of all that it calls, but for NEVER_INLINE. */
#define INLINE_ALL_CALLS __attribute__((flatten))

/* This is seldom needed: keep it out of the way of what is. */
#define NEVER_INLINE __attribute__((noinline))

/* A condition that is nearly always true, or false. The compiler lays the code out so
   that the usual way runs straight on, with no jump. */
#define USUALLY(condition) __builtin_expect((condition), 1)
#define RARELY(condition) __builtin_expect((condition), 0)

#endif
