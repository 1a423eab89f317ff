#include "samurai/eval/syzygy.h"

/* Two slopes, compared by cross-multiplying so that nothing is divided. */
bool syzygy_is_straight(Cell a, Cell b, Cell c)
{
    return (hex_across(b) - hex_across(a)) * (c.y - a.y) ==
           (hex_across(c) - hex_across(a)) * (b.y - a.y);
}

static void insert(Line *line, int number, const Cell cells[AGENTS])
{
    int place = line->count++;
    while (place > 0 && hex_before(cells[number], cells[line->agents[place - 1]])) {
        line->agents[place] = line->agents[place - 1];
        place--;
    }
    line->agents[place] = number;
}

void syzygy_find(const Cell cells[AGENTS], int first, int second, Line *line)
{
    line->count = 0;
    insert(line, first, cells);
    insert(line, second, cells);
    for (int number = second + 1; number < AGENTS; number++) {
        if (syzygy_is_straight(cells[first], cells[second], cells[number]) &&
            !hex_equal(cells[number], NOWHERE)) {
            insert(line, number, cells);
        }
    }
}

static void exchange(World *world, int one, int other)
{
    const Agent a = world_agent(world, one);
    const Agent b = world_agent(world, other);
    world_set_agent(world, one, (Agent){b.cell, a.frozen});
    world_set_agent(world, other, (Agent){a.cell, b.frozen});
}

void syzygy_reverse(World *world, const Line *line)
{
    for (int i = 0; i < line->count / 2; i++) {
        exchange(world, line->agents[i], line->agents[line->count - 1 - i]);
    }
}
