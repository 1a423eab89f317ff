/* Lesson:   chapters/01-nim/08-random/README.md
   Contract: solutions/common/random.h, which has each recipe */
#include "common/random.h"

#include <stdbool.h>

uint64_t random_scramble(uint64_t bits)
{
    /* TODO: xor, multiply, xor, multiply, xor. */
    return bits;
}

Roll random_roll(Random random)
{
    /* TODO: step the state, scramble it, and keep the top half. */
    return (Roll){.value = 0, .next = random};
}

Roll random_below(uint32_t n, Random random)
{
    /* TODO: scale a roll down to n values, rolling again when it is left over. */
    return (Roll){.value = 0, .next = random};
}

Random random_stream(uint64_t seed, uint64_t index)
{
    /* TODO: make a state out of both numbers. */
    return (Random){.state = seed};
}
