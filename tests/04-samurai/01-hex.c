#include "samurai/data/hex.h"
#include "support/step.h"

STEP_SUITE(hex);

static const char *name(Cell cell)
{
    return shown("(%d,%d)", cell.x, cell.y);
}

static void orders(Cell a, Cell b, int sign)
{
    trying("hex_equal(%s, %s)", name(a), name(b));
    expect_bool(sign == 0, hex_equal(a, b));
    trying("hex_before(%s, %s)", name(a), name(b));
    expect_bool(sign < 0, hex_before(a, b));
}

Test(hex, cells_are_ordered_by_row_and_then_by_column)
{
    for (int a = 0; a < 16; a++) {
        for (int b = 0; b < 16; b++) {
            orders((Cell){(a + 1) % 4 - 1, (a + 1) / 4 - 1},
                   (Cell){(b + 1) % 4 - 1, (b + 1) / 4 - 1}, a - b);
        }
    }
    orders((Cell){5000, 2}, (Cell){0, 3}, -1);
}

static void is_across(Cell cell, int halves)
{
    trying("hex_across(%s)", name(cell));
    if (cell.y < 0) {
        advise("In C, -1 % 2 is -1.");
    }
    expect_int(halves, hex_across(cell));
}

Test(hex, an_even_row_is_half_a_cell_further_east)
{
    for (int y = 4; y >= -4; y -= 2) {
        for (int x = 3; x >= -3; x--) {
            is_across((Cell){x, y}, 2 * x + 1);
            is_across((Cell){x, y - 1}, 2 * x);
        }
    }
}

static void is_ringed(Cell centre, const Cell ring[DIRECTIONS], Cell shift)
{
    const Cell cell = {centre.x + shift.x, centre.y + shift.y};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        trying("hex_neighbour(%s, %d)", name(cell), direction);
        expect_same(
            name((Cell){ring[direction].x + shift.x, ring[direction].y + shift.y}),
            name(hex_neighbour(cell, direction)));
    }
}

Test(hex, a_cell_has_six_neighbours)
{
    const Cell even[] = {{3, 3}, {4, 3}, {4, 4}, {4, 5}, {3, 5}, {2, 4}};
    const Cell odd[] = {{2, 2}, {3, 2}, {4, 3}, {3, 4}, {2, 4}, {2, 3}};
    for (int i = 0; i < 100; i++) {
        const Cell shift = {i == 0 ? 0 : any_between(-9, 9),
                            i == 0 ? 0 : 2 * any_between(-9, 9)};
        is_ringed((Cell){3, 4}, even, shift);
        is_ringed((Cell){3, 3}, odd, shift);
    }
}

/* A walk that uses only two directions, next to each other, is a shortest one. */
Test(hex, the_distance_is_the_fewest_steps)
{
    static const Cell halves[DIRECTIONS] = {{-1, -1}, {1, -1}, {2, 0},
                                            {1, 1},   {-1, 1}, {-2, 0}};
    for (int i = 0; i < 600; i++) {
        const Cell from = {any_between(-4, 8), any_between(-4, 8)};
        const Cell one = halves[i % DIRECTIONS];
        const Cell other = halves[(i + 1) % DIRECTIONS];
        const int a = any_between(0, i / 20);
        const int b = any_between(0, i / 20);
        const int y = from.y + a * one.y + b * other.y;
        const int across = 2 * from.x + (from.y % 2 == 0) + a * one.x + b * other.x;
        const Cell to = {(across - (y % 2 == 0)) / 2, y};
        trying("hex_distance(%s, %s)", name(from), name(to));
        expect_int(a + b, hex_distance(from, to));
    }
}
