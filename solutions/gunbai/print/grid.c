#include "gunbai/print/grid.h"

#include <math.h>
#include <stdlib.h>

#include "common/escape.h"
#include "common/memory.h"
#include "common/terminal.h"
#include "common/utf8.h"
#include "gunbai/data/grow.h"

void grid_add(Grid *grid, const char *format, ...)
{
    Buffer cell = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&cell, format, arguments);
    va_end(arguments);
    grid->cells = grow_by_one(grid->cells, grid->count, sizeof(char *));
    grid->cells[grid->count++] = buffer_release(&cell);
}

void grid_add_number(Grid *grid, double number, int decimals)
{
    if (isnan(number)) {
        grid_add(grid, "%s", "");
    } else {
        grid_add(grid, "%.*f", decimals, number);
    }
}

static int column_count(const Grid *grid)
{
    int count = 1;
    while (grid->columns[count].title != NULL) {
        count++;
    }
    return count;
}

/* The titles are a row of their own, before cell 0. */
static const char *cell_at(const Grid *grid, int index, int columns)
{
    return index < 0 ? grid->columns[index + columns].title : grid->cells[index];
}

static void free_cells(Grid *grid)
{
    for (int i = 0; i < grid->count; i++) {
        free(grid->cells[i]);
    }
    free(grid->cells);
    *grid = (Grid){.columns = grid->columns};
}

void grid_finish_text(Grid *grid, Buffer *out)
{
    const int columns = column_count(grid);
    int *widths = memory_new((size_t)columns, sizeof(int));
    for (int i = -columns; i < grid->count; i++) {
        const int width = utf8_width(cell_at(grid, i, columns));
        int *widest = &widths[(i + columns) % columns];
        *widest = width > *widest ? width : *widest;
    }
    for (int i = -columns; i < grid->count; i++) {
        const int column = (i + columns) % columns;
        const bool is_last = column == columns - 1;
        if (grid->columns[column].is_text) {
            terminal_add_padded(out, cell_at(grid, i, columns),
                                is_last ? 0 : widths[column]);
        } else {
            buffer_printf(out, "%*s", widths[column], cell_at(grid, i, columns));
        }
        buffer_add(out, is_last ? "\n" : "  ");
    }
    free(widths);
    free_cells(grid);
}

void grid_finish_csv(Grid *grid, int version, Buffer *out)
{
    const int columns = column_count(grid);
    for (int i = -columns; i < grid->count; i++) {
        const int column = (i + columns) % columns;
        if (grid->columns[column].is_text) {
            escape_csv(out, cell_at(grid, i, columns));
        } else {
            buffer_add(out, cell_at(grid, i, columns));
        }
        buffer_add(out, ",");
        if (i == -1) {
            buffer_add(out, "version\n");
        } else if (column == columns - 1) {
            buffer_printf(out, "%d\n", version);
        }
    }
    free_cells(grid);
}

void grid_finish_html(Grid *grid, Buffer *out)
{
    const int columns = column_count(grid);
    buffer_add(out, "<table>\n");
    for (int i = -columns; i < grid->count; i++) {
        const int column = (i + columns) % columns;
        const char *tag = i < 0 ? "th" : "td";
        buffer_printf(out, "%s<%s%s%s>", column == 0 ? "<tr>" : "", tag,
                      i < 0 ? " scope=\"col\"" : "",
                      grid->columns[column].is_text ? " class=\"text\"" : "");
        escape_html(out, cell_at(grid, i, columns));
        buffer_printf(out, "</%s>%s", tag, column == columns - 1 ? "</tr>\n" : "");
    }
    buffer_add(out, "</table>\n");
    free_cells(grid);
}
