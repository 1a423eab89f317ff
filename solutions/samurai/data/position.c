#include "samurai/data/position.h"

#include <stdlib.h>

#include "common/memory.h"

static Board draw_board(Setup setup, Luck *luck)
{
    Board board = {.width = setup.width, .height = setup.height};
    board.gate_x = luck_draw(luck) % (board.width / 2 - 2) + 1;
    board.gate_y = 2 * (luck_draw(luck) % (board.height / 4)) + 1;
    return board;
}

/* A free cell in the north-west quarter. Each earlier draw has left an agent there. */
static Cell draw_cell(const World *world, Luck *luck)
{
    const Board board = world_board(world);
    Cell cell;
    do {
        const int32_t number = luck_draw(luck);
        cell.x = number % 65536 % (board.width / 2 - 1) + 1;
        cell.y = number % (board.height / 2 - 1) + 1;
    } while (world_agent_at(world, cell) != NO_AGENT);
    return cell;
}

/* The mirror image of `cell` in quarter 0 to 3: bit 0 is east, and bit 1 is south. */
static Cell mirror(Board board, Cell cell, int quarter)
{
    return (Cell){quarter & 1 ? board_row_length(board, cell.y) - 1 - cell.x : cell.x,
                  quarter & 2 ? board.height - 1 - cell.y : cell.y};
}

/* Every team has one agent in each quarter, so no seat is better than another. */
static void place_agents(World *world, Luck *luck)
{
    static const int quarter_for_team_0[TEAM_SIZE] = {0, 2, 1, 3};
    for (int member = 0; member < TEAM_SIZE; member++) {
        const Cell drawn = draw_cell(world, luck);
        for (int team = 0; team < TEAMS; team++) {
            const int number = team * TEAM_SIZE + member;
            const int quarter = team ^ quarter_for_team_0[member];
            const Cell cell = mirror(world_board(world), drawn, quarter);
            world_set_agent(world, number, (Agent){.cell = cell});
            if (!agent_is_dog(number)) {
                world_set_owner(world, cell, team);
            }
        }
    }
}

Position *position_new(Setup setup, int32_t start)
{
    Luck luck = luck_at(start, 0);
    const Board board = draw_board(setup, &luck);
    World *world = world_new((Rules){setup.profile, board, setup.turns});
    place_agents(world, &luck);
    world_set_progress(world, (Progress){.countdown = FIRST_COUNTDOWN});
    return position_of(world, luck);
}

Position *position_of(World *world, Luck luck)
{
    Position *position = memory_new(1, sizeof *position);
    position->world = world;
    position->luck = luck;
    return position;
}

Position *position_clone(const Position *position)
{
    Position *clone = memory_new(1, sizeof *clone);
    *clone = *position;
    clone->world = world_clone(position->world);
    return clone;
}

void position_free(Position *position)
{
    if (position != NULL) {
        world_free(position->world);
        free(position);
    }
}

bool storage_agrees(const Storage *a, const Storage *b, int key)
{
    return a->has[key] == b->has[key] &&
           (!a->has[key] || a->values[key] == b->values[key]);
}

bool position_equal(const Position *a, const Position *b)
{
    for (int team = 0; team < TEAMS; team++) {
        for (int key = 0; key < STORAGE_KEYS; key++) {
            if (!storage_agrees(&a->storage[team], &b->storage[team], key)) {
                return false;
            }
        }
    }
    return a->luck.start == b->luck.start && a->luck.draws == b->luck.draws &&
           world_equal(a->world, b->world);
}
