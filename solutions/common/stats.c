#include "common/stats.h"

#include <math.h>

/* 95% of a normal distribution lies within this many standard deviations. */
static const double Z = 1.959963984540054;

void sums_add_many(Sums *sums, long long value, long long times)
{
    sums->count += times;
    sums->total += (WideSum)value * times;
    sums->squares += (WideSum)value * value * times;
}

void sums_add(Sums *sums, long long value)
{
    sums_add_many(sums, value, 1);
}

void sums_merge(Sums *sums, const Sums *other)
{
    sums->count += other->count;
    sums->total += other->total;
    sums->squares += other->squares;
}

/* The sum of the squared distances from the mean. The schoolbook way, squares minus
   total^2 / count, subtracts two huge numbers and in a double leaves mostly rounding.
   So we measure from a whole number beside the mean, which is exact, and correct for
   the small step from there. */
static double scatter(const Sums *sums)
{
    const WideSum near_mean = sums->total / sums->count;
    const WideSum left_over = sums->total % sums->count;
    const WideSum around_it = sums->squares - near_mean * (sums->total + left_over);
    const WideSum step = left_over * left_over;
    const WideSum whole = around_it - step / sums->count;
    return (double)whole - (double)(step % sums->count) / (double)sums->count;
}

/* Z, widened because the standard deviation is itself an estimate. Past the table,
   Fisher's series in 1 / freedom is right to four places. */
static double student_t(long long freedom)
{
    static const double FEW[] = {12.7062, 4.3027, 3.1824, 2.7764, 2.5706,
                                 2.4469,  2.3646, 2.3060, 2.2622, 2.2281};
    static const double SERIES[] = {2.372271, 2.822499, 2.555850, 1.589534};
    if (freedom <= (long long)(sizeof FEW / sizeof FEW[0])) {
        return FEW[freedom - 1];
    }
    double widening = 0;
    for (int i = (int)(sizeof SERIES / sizeof SERIES[0]) - 1; i >= 0; i--) {
        widening = (widening + SERIES[i]) / (double)freedom;
    }
    return Z + widening;
}

Estimate sums_estimate(const Sums *sums)
{
    const double count = (double)sums->count;
    Estimate estimate = {sums->count, NAN, NAN, {NAN, NAN}};
    if (sums->count > 0) {
        estimate.mean = (double)sums->total / count;
    }
    if (sums->count > 1) {
        estimate.sd = sqrt(scatter(sums) / (count - 1));
        const double margin = student_t(sums->count - 1) * estimate.sd / sqrt(count);
        estimate.ci95[0] = estimate.mean - margin;
        estimate.ci95[1] = estimate.mean + margin;
    }
    return estimate;
}

Estimate share_estimate(long long hits, long long count)
{
    Estimate estimate = sums_estimate(&(Sums){count, hits, hits});
    if (count > 1) {
        const double misses = (double)(count - hits);
        const double weight = (double)count + Z * Z;
        const double centre = ((double)hits + Z * Z / 2) / weight;
        const double margin = Z * sqrt(estimate.mean * misses + Z * Z / 4) / weight;
        estimate.ci95[0] = hits == 0 ? 0 : centre - margin;
        estimate.ci95[1] = hits == count ? 1 : centre + margin;
    }
    return estimate;
}

Estimate estimate_scaled(Estimate estimate, double factor)
{
    estimate.mean *= factor;
    estimate.sd *= factor;
    estimate.ci95[0] *= factor;
    estimate.ci95[1] *= factor;
    return estimate;
}
