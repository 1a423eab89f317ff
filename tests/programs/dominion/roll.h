/* A die, for tests that make their own cases. */
#ifndef TESTS_DOMINION_ROLL_H
#define TESTS_DOMINION_ROLL_H

#include "common/random.h"

/* From 0 to `sides` - 1. */
static inline int roll(Random *random, int sides)
{
    const Roll rolled = random_below((uint32_t)sides, *random);
    *random = rolled.next;
    return (int)rolled.value;
}

#endif
