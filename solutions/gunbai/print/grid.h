/* Results in rows and columns, which can be printed as text, CSV or HTML. */
#ifndef GUNBAI_GRID_H
#define GUNBAI_GRID_H

#include <stdbool.h>

#include "common/buffer.h"

typedef struct {
    const char *title; /* NULL ends a list of columns */
    bool is_text;      /* a user's, perhaps: set to the left, and escaped */
} Column;

/* `Grid grid = {.columns = columns};` has no rows. */
typedef struct {
    const Column *columns;
    char **cells; /* row after row */
    int count;
} Grid;

/* Adds the next cell, as printf would write it. */
void grid_add(Grid *grid, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a number with so many decimals, or an empty cell for NAN. */
void grid_add_number(Grid *grid, double number, int decimals);

/* Each adds the whole grid to `out`, and frees its cells. CSV gains a last column, for
   the version of its format. */
void grid_finish_text(Grid *grid, Buffer *out);
void grid_finish_csv(Grid *grid, int version, Buffer *out);
void grid_finish_html(Grid *grid, Buffer *out);

#endif
