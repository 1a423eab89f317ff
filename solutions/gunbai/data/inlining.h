/* Requests to the optimiser. None changes what the code means. */
#ifndef GUNBAI_INLINING_H
#define GUNBAI_INLINING_H

#include "common/likely.h"

/* Put this function's body at each of its calls, however long it is. */
#define ALWAYS_INLINE inline __attribute__((always_inline))

/* Put into this function the body of all that it calls, but for NEVER_INLINE. */
#define INLINE_ALL_CALLS __attribute__((flatten))

/* This is seldom needed: keep it out of the way of what is. */
#define NEVER_INLINE __attribute__((noinline))

#endif
