#include "samurai/eval/siege.h"

typedef struct {
    Board board;
    const Territory *fence;
    Flood flood;
    int tail; /* how many cells have joined the queue */
} Water;

static bool *wet_at(const Water *water, Cell cell)
{
    return &water->flood.wet[cell.y * water->board.width + cell.x];
}

/* A cell is marked as it joins the queue, so it can never join twice. */
static void soak(Water *water, Cell cell)
{
    if (box_has(water->fence->box, water->board, cell) && !*wet_at(water, cell) &&
        !territory_has(water->fence, cell)) {
        *wet_at(water, cell) = true;
        water->flood.queue[water->tail++] = cell;
    }
}

static void flood_box(Water *water, Box box)
{
    for (Cell cell = {0, box.north}; cell.y <= box.south; cell.y++) {
        for (cell.x = box.west; box_has(box, water->board, cell); cell.x++) {
            *wet_at(water, cell) = false;
            if (box_is_shore(box, water->board, cell)) {
                soak(water, cell);
            }
        }
    }
    for (int head = 0; head < water->tail; head++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            soak(water, hex_neighbour(water->flood.queue[head], direction));
        }
    }
}

static bool can_be_taken(const World *world, Cell cell, int team)
{
    if (world_owner(world, cell) == team) {
        return false;
    }
    const int number = world_agent_at(world, cell);
    return number == NO_AGENT || agent_is_dog(number);
}

int siege_find(const World *world, const Territory *territory, Flood flood,
               Cell *captured)
{
    const Box box = territory->box;
    Water water = {.board = world_board(world), .fence = territory, .flood = flood};
    flood_box(&water, box);
    int count = 0;
    for (Cell cell = {0, box.north}; cell.y <= box.south; cell.y++) {
        for (cell.x = box.west; box_has(box, water.board, cell); cell.x++) {
            if (!*wet_at(&water, cell) && can_be_taken(world, cell, territory->team)) {
                captured[count++] = cell;
            }
        }
    }
    return count;
}
