/* How counts and estimates are written in our tables. Each adds one cell to the grid.
 */
#ifndef DOMINION_CELLS_H
#define DOMINION_CELLS_H

#include <stdbool.h>

#include "common/grid.h"
#include "common/stats.h"

void cell_count(Grid *grid, long long count);

/* What is not known is a dash. A share is shown as a percentage. */
void cell_number(Grid *grid, double number, bool is_share);
void cell_interval(Grid *grid, Estimate estimate, bool is_share);

/* For a sentence: adds a count as cell_count writes it, 1,000,000. */
void add_grouped(Buffer *out, long long count);

#endif
