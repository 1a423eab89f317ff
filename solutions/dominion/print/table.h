/* A table of text, for a terminal or a web page. Its first row is its heading. */
#ifndef DOMINION_TABLE_H
#define DOMINION_TABLE_H

#include <stdbool.h>

#include "common/buffer.h"
#include "common/stats.h"

enum { MOST_COLUMNS = 12 };

/* Give `columns` and `text_columns`, and leave the rest as 0. */
typedef struct {
    int columns;
    int text_columns; /* so many are set to the left; the others hold numbers */
    char **cells;
    size_t count;
} Table;

/* Each adds the next cell, going along the rows. */
void table_add(Table *table, const char *format, ...) PRINTF_LIKE(2, 3);
void table_add_count(Table *table, long long count);
void table_add_number(Table *table, double number, bool is_share);
void table_add_interval(Table *table, Estimate estimate, bool is_share);

/* Adds a cell for each part of "one|two|three". */
void table_add_heading(Table *table, const char *cells);

/* These two free the table. */
void table_write_text(Buffer *out, Table *table);
void table_write_html(Buffer *out, Table *table);

/* Adds a count with commas in it: 1,000,000. */
void add_grouped(Buffer *out, long long count);

#endif
