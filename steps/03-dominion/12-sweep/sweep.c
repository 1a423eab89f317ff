/* Lesson:   chapters/03-dominion/12-sweep/README.md
   Contract: solutions/dominion/run/sweep.h */
#include "dominion/run/sweep.h"

#include <stdlib.h>

#include "common/memory.h"

Sweep sweep_new(int variants)
{
    /* TODO: two arrays of zeros. */
    return (Sweep){0};
}

void sweep_free(Sweep *sweep)
{
    /* TODO: give both back. */
}

void sweep_add(Sweep *sweep, const int *values)
{
    /* TODO: every value, and every product of two. */
}

void sweep_merge(Sweep *sweep, const Sweep *other)
{
    /* TODO: add the games and both arrays. */
}

Estimate sweep_lead(const Sweep *sweep, int a, int b)
{
    /* TODO: the Sums of a minus b, from the totals and the products. */
    return (Estimate){0};
}

void sweep_rank(const Sweep *sweep, int *order)
{
    /* TODO: qsort, with a comparison of your own. */
}
