#include <limits.h>
#include <stdlib.h>

#include "dominion/run/sweep.h"
#include "support/step.h"

STEP_SUITE(sweep);

static void swap_bytes(char *one, char *other, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        const char kept = one[i];
        one[i] = other[i];
        other[i] = kept;
    }
}

/* It takes the place of the library's, which often keeps equal elements in order and so
   hides a comparison that leaves ties to chance. This one reverses them, as it may. */
void qsort(void *base, size_t nmemb, size_t size,
           int (*compar)(const void *, const void *))
{
    char *const first = base;
    for (size_t i = 1; i < nmemb; i++) {
        for (char *at = first + i * size; at > first && compar(at - size, at) >= 0;
             at -= size) {
            swap_bytes(at - size, at, size);
        }
    }
}

static const char *describe(Estimate estimate)
{
    return shown("{%lld games, mean %.4f, sd %.4f}", estimate.count,
                 estimate.mean + 0.0, estimate.sd);
}

static Sweep start(int variants)
{
    trying("sweep_new(%d)", variants);
    const Sweep sweep = sweep_new(variants);
    expect_that(sweep.variants == variants && sweep.games == 0 &&
                    sweep.totals != NULL && sweep.products != NULL,
                "should have %d variants, no games and two arrays", variants);
    return sweep;
}

Test(sweep, a_lead_is_measured_game_by_game)
{
    Sweep sweep = start(2);
    trying("sweep_add of {10, 9}, {20, 19} and {30, 26}");
    sweep_add(&sweep, (int[]){10, 9});
    sweep_add(&sweep, (int[]){20, 19});
    sweep_add(&sweep, (int[]){30, 26});
    expect_same("{3 games, totals 60 54, products 1400 1250 1250 1118}",
                shown("{%lld games, totals %d %d, products %d %d %d %d}", sweep.games,
                      (int)sweep.totals[0], (int)sweep.totals[1],
                      (int)sweep.products[0], (int)sweep.products[1],
                      (int)sweep.products[2], (int)sweep.products[3]));
    trying("sweep_lead(sweep, 0, 1) after {10, 9}, {20, 19} and {30, 26}");
    expect_same("{3 games, mean 2.0000, sd 1.7321}",
                describe(sweep_lead(&sweep, 0, 1)));
    sweep_free(&sweep);
}

Test(sweep, merged_parts_agree_with_plain_differences)
{
    enum { VARIANTS = 5 };
    Sweep parts[] = {start(VARIANTS), start(VARIANTS)};
    Sums plain[VARIANTS][VARIANTS] = {0};
    for (int game = 0; game < 100; game++) {
        int values[VARIANTS];
        for (int a = 0; a < VARIANTS; a++) {
            values[a] = any_between(-1000, 1000);
        }
        for (int i = 0; i < VARIANTS * VARIANTS; i++) {
            sums_add(&plain[i / VARIANTS][i % VARIANTS],
                     values[i / VARIANTS] - values[i % VARIANTS]);
        }
        trying("sweep_add");
        sweep_add(&parts[game % 3 == 0], values);
    }
    trying("sweep_merge");
    sweep_merge(&parts[0], &parts[1]);
    for (int i = 0; i < VARIANTS * VARIANTS; i++) {
        trying("sweep_lead(sweep, %d, %d), after merging two parts of 100 games,",
               i / VARIANTS, i % VARIANTS);
        expect_same(describe(sums_estimate(&plain[i / VARIANTS][i % VARIANTS])),
                    describe(sweep_lead(&parts[0], i / VARIANTS, i % VARIANTS)));
    }
    sweep_free(&parts[0]);
    sweep_free(&parts[1]);
}

Test(sweep, a_product_may_be_too_large_for_an_int)
{
    Sweep sweep = start(2);
    trying("sweep_add of {1000000, -1000000}");
    sweep_add(&sweep, (int[]){1000000, -1000000});
    expect_same("a product of -1000000000000",
                shown("a product of %lld", (long long)sweep.products[1]));
    sweep_free(&sweep);
}

static void ranks(int variants, const long long *totals)
{
    Sweep sweep = start(variants);
    int order[MOST_VARIANTS + 1];
    for (int a = 0; a <= variants; a++) {
        order[a] = -1;
    }
    for (int a = 0; a < variants; a++) {
        sweep.totals[a] = totals[a];
    }
    trying("sweep_rank of %d variants whose totals begin %lld, %lld", variants,
           totals[0], totals[1]);
    advise(totals[1] > INT_MAX
               ? "The difference of two totals may not fit in an int. Compare them."
               : "Of equal totals the lower number comes first. qsort will not see to "
                 "that.");
    sweep_rank(&sweep, order);
    expect_that(order[variants] == -1, "should write only %d numbers", variants);
    for (int a = 0; a < variants; a++) {
        int place = 0;
        for (int b = 0; b < variants; b++) {
            place += totals[b] > totals[a] || (totals[b] == totals[a] && b < a);
        }
        expect_that(order[place] == a,
                    "should have variant %d in order[%d], but had %d", a, place,
                    order[place]);
        expect_that(sweep.totals[a] == totals[a],
                    "should leave the totals where they are");
    }
    sweep_free(&sweep);
}

Test(sweep, the_best_comes_first)
{
    ranks(3, (long long[]){5, 9, 7});
    ranks(1, (long long[]){5, 0});
    ranks(4, (long long[]){-2, -1, -2, -1});
    ranks(2, (long long[]){0, 3000000000});
    ranks(2, (long long[]){0, 4294967296});
    long long totals[MOST_VARIANTS];
    for (int a = 0; a < MOST_VARIANTS; a++) {
        totals[a] = any_between(-20, 20);
    }
    ranks(MOST_VARIANTS, totals);
}
