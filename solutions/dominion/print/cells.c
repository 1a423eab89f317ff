#include "dominion/print/cells.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "dominion/print/phrases.h"

Grouped grouped(long long count)
{
    Grouped result = count < 1000 ? (Grouped){""} : grouped(count / 1000);
    const size_t length = strlen(result.text);
    snprintf(result.text + length, sizeof result.text - length,
             length == 0 ? "%d" : ",%03d", (int)(count % 1000));
    return result;
}

void cell_count(Grid *grid, long long count)
{
    grid_add(grid, "%s", grouped(count).text);
}

void cell_number(Grid *grid, double number, bool is_share)
{
    if (isnan(number)) {
        grid_add(grid, "-");
    } else if (is_share) {
        grid_add(grid, "%.2f%%", 100 * number);
    } else {
        grid_add(grid, "%.3f", number);
    }
}

void cell_estimate(Grid *grid, Estimate estimate, bool is_share, Language language)
{
    const double scale = is_share ? 100 : 1;
    const int decimals = is_share ? 2 : 3;
    cell_number(grid, estimate.mean, is_share);
    if (isnan(estimate.ci95[0])) {
        grid_add(grid, "-");
    } else {
        grid_add(grid, "%.*f%s%.*f", decimals, scale * estimate.ci95[0],
                 phrase(PHRASE_TO, language), decimals, scale * estimate.ci95[1]);
    }
}

void cell_with_margin(Grid *grid, Estimate estimate, bool is_share)
{
    const double scale = is_share ? 100 : 1;
    const int decimals = is_share ? 1 : 2;
    const double margin =
        fmax(estimate.ci95[1] - estimate.mean, estimate.mean - estimate.ci95[0]);
    if (isnan(margin)) {
        grid_add(grid, "%.*f", decimals, scale * estimate.mean);
    } else {
        grid_add(grid, "%.*f ±%.*f", decimals, scale * estimate.mean, decimals,
                 scale * margin);
    }
}
