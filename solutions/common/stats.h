/* What many games say about the average game, and how sure we may be of it.

   The running sums are whole numbers, so nothing is rounded until the very end. Games
   can be shared among threads in any way, and every digit comes out the same. */
#ifndef COMMON_STATS_H
#define COMMON_STATS_H

#include <stdint.h>

/* Wide enough for 10^12 values, each between -10^12 and 10^12. A 32-bit processor has
   no such type: there the squares must add up to less than 9 * 10^18. */
#ifdef __SIZEOF_INT128__
__extension__ typedef __int128 WideSum;
#else
typedef int64_t WideSum;
#endif

/* `Sums sums = {0};` has seen nothing. */
typedef struct {
    long long count;
    WideSum total;
    WideSum squares;
} Sums;

/* What cannot be known is NAN: the mean of nothing, the spread of one value. */
typedef struct {
    long long count;
    double mean;
    double sd;      /* the standard deviation: how far one value strays from the mean */
    double ci95[2]; /* 19 times in 20, such an interval holds the true mean */
} Estimate;

void sums_add(Sums *sums, long long value);

/* The same as adding `value` so many times. */
void sums_add_many(Sums *sums, long long value, long long times);

/* Adds to `sums` everything that `other` has seen. */
void sums_merge(Sums *sums, const Sums *other);

/* The interval is Student's, which allows for a small count. */
Estimate sums_estimate(const Sums *sums);

/* The share of `count` games that were `hits`. The interval is Wilson's, which stays
   between 0 and 1, and does not claim certainty when there are no hits. */
Estimate share_estimate(long long hits, long long count);

/* For values that were multiplied to make them whole: half points counted as ones are
   turned back by a factor of 0.5. The factor must be positive. */
Estimate estimate_scaled(Estimate estimate, double factor);

#endif
