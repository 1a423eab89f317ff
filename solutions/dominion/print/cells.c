#include "dominion/print/cells.h"

#include <math.h>

void add_grouped(Buffer *out, long long count)
{
    if (count < 1000) {
        buffer_printf(out, "%lld", count);
    } else {
        add_grouped(out, count / 1000);
        buffer_printf(out, ",%03lld", count % 1000);
    }
}

void cell_count(Grid *grid, long long count)
{
    Buffer text = {0};
    add_grouped(&text, count);
    grid_add(grid, "%s", buffer_text(&text));
    buffer_free(&text);
}

void cell_number(Grid *grid, double number, bool is_share)
{
    if (isnan(number)) {
        grid_add(grid, "-");
    } else {
        grid_add(grid, is_share ? "%.2f%%" : "%.3f", is_share ? 100 * number : number);
    }
}

void cell_interval(Grid *grid, Estimate estimate, bool is_share)
{
    const double scale = is_share ? 100 : 1;
    if (isnan(estimate.ci95[0])) {
        grid_add(grid, "-");
    } else {
        grid_add(grid, is_share ? "%.2f to %.2f" : "%.3f to %.3f",
                 scale * estimate.ci95[0], scale * estimate.ci95[1]);
    }
}
