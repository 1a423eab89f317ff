#include "dominion/run/sweep.h"

#include <stdlib.h>

#include "common/memory.h"

Sweep sweep_new(int variants)
{
    const size_t count = (size_t)variants;
    return (Sweep){.variants = variants,
                   .totals = memory_new(count, sizeof(WideSum)),
                   .products = memory_new(count * count, sizeof(WideSum))};
}

void sweep_free(Sweep *sweep)
{
    free(sweep->totals);
    free(sweep->products);
}

void sweep_add(Sweep *sweep, const int *values)
{
    sweep->games++;
    for (int a = 0; a < sweep->variants; a++) {
        sweep->totals[a] += values[a];
        for (int b = 0; b < sweep->variants; b++) {
            sweep->products[a * sweep->variants + b] +=
                (long long)values[a] * values[b];
        }
    }
}

void sweep_merge(Sweep *sweep, const Sweep *other)
{
    sweep->games += other->games;
    for (int a = 0; a < sweep->variants; a++) {
        sweep->totals[a] += other->totals[a];
    }
    for (int i = 0; i < sweep->variants * sweep->variants; i++) {
        sweep->products[i] += other->products[i];
    }
}

static WideSum product(const Sweep *sweep, int a, int b)
{
    return sweep->products[a * sweep->variants + b];
}

Estimate sweep_lead(const Sweep *sweep, int a, int b)
{
    const Sums differences = {
        .count = sweep->games,
        .total = sweep->totals[a] - sweep->totals[b],
        .squares =
            product(sweep, a, a) - 2 * product(sweep, a, b) + product(sweep, b, b),
    };
    return sums_estimate(&differences);
}

typedef struct {
    WideSum total;
    int variant;
} Entry;

static int best_first(const void *one, const void *other)
{
    const Entry *a = one;
    const Entry *b = other;
    if (a->total != b->total) {
        return a->total > b->total ? -1 : 1;
    }
    return a->variant - b->variant;
}

void sweep_rank(const Sweep *sweep, int *order)
{
    Entry entries[MOST_VARIANTS];
    for (int a = 0; a < sweep->variants; a++) {
        entries[a] = (Entry){.total = sweep->totals[a], .variant = a};
    }
    qsort(entries, (size_t)sweep->variants, sizeof entries[0], best_first);
    for (int place = 0; place < sweep->variants; place++) {
        order[place] = entries[place].variant;
    }
}
