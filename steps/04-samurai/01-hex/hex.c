/* Lesson:   chapters/04-samurai/01-hex/README.md
   Contract: solutions/samurai/data/hex.h */
#include "samurai/data/hex.h"

#include <stdlib.h>

bool hex_equal(Cell a, Cell b)
{
    /* TODO: compare both members. */
    return false;
}

bool hex_before(Cell a, Cell b)
{
    /* TODO: the row decides; x matters only within one row. */
    return false;
}

int hex_across(Cell cell)
{
    /* TODO: count in half cells. The row may be negative. */
    return 0;
}

Cell hex_neighbour(Cell cell, int direction)
{
    /* TODO: the step depends on whether the row is odd. */
    return cell;
}

int hex_distance(Cell from, Cell to)
{
    /* TODO: each change of row takes you half a cell sideways as well. */
    return 0;
}
