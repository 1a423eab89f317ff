/* How counts and estimates are written for people. */
#ifndef DOMINION_CELLS_H
#define DOMINION_CELLS_H

#include <stdbool.h>

#include "common/grid.h"
#include "common/language.h"
#include "common/stats.h"

typedef struct {
    char text[sizeof "9,223,372,036,854,775,807"];
} Grouped;

/* A count, of 0 or more, with commas in it: 1,000,000. */
Grouped grouped(long long count);

void cell_count(Grid *grid, long long count);

/* What is not known is a dash. A share is shown as a percentage. */
void cell_number(Grid *grid, double number, bool is_share);

/* Two cells: the mean, and its interval. */
void cell_estimate(Grid *grid, Estimate estimate, bool is_share, Language language);

/* The same in one: "4.52 ±0.03". The margin is to the farther end of the interval. */
void cell_with_margin(Grid *grid, Estimate estimate, bool is_share);

#endif
