#include "samurai/data/hex.h"

#include <stdlib.h>

/* For an even row, and then for an odd one. */
static const Cell steps[2][DIRECTIONS] = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}},
    {{-1, -1}, {0, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}},
};

/* Not `== 1`: the remainder of a negative number is negative. */
static bool is_odd(int y)
{
    return y % 2 != 0;
}

bool hex_equal(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

bool hex_before(Cell a, Cell b)
{
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}

int hex_across(Cell cell)
{
    return 2 * cell.x + (is_odd(cell.y) ? 0 : 1);
}

Cell hex_neighbour(Cell cell, int direction)
{
    const Cell step = steps[is_odd(cell.y)][direction];
    return (Cell){cell.x + step.x, cell.y + step.y};
}

int hex_distance(Cell from, Cell to)
{
    const int rows = abs(to.y - from.y);
    const int halves = abs(hex_across(to) - hex_across(from));
    return halves > rows ? rows + (halves - rows) / 2 : rows;
}
