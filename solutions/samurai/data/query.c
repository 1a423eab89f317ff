#include "samurai/data/query.h"

Board world_board(const World *world)
{
    return world_rules(world).board;
}

int world_agent_at(const World *world, Cell cell)
{
    for (int number = 0; number < AGENTS; number++) {
        if (hex_equal(world_agent(world, number).cell, cell)) {
            return number;
        }
    }
    return NO_AGENT;
}

World *world_clone(const World *world)
{
    World *clone = world_new(world_rules(world));
    world_copy(clone, world);
    return clone;
}

static bool same_rules(Rules a, Rules b)
{
    return a.profile == b.profile && a.turns == b.turns &&
           a.board.width == b.board.width && a.board.height == b.board.height &&
           a.board.gate_x == b.board.gate_x && a.board.gate_y == b.board.gate_y;
}

static bool same_progress(Progress a, Progress b)
{
    for (int team = 0; team < TEAMS; team++) {
        if (a.spans[team] != b.spans[team]) {
            return false;
        }
    }
    return a.turn == b.turn && a.countdown == b.countdown;
}

static bool same_agents(const World *a, const World *b)
{
    for (int number = 0; number < AGENTS; number++) {
        const Agent one = world_agent(a, number);
        const Agent other = world_agent(b, number);
        if (!hex_equal(one.cell, other.cell) || one.frozen != other.frozen) {
            return false;
        }
    }
    return true;
}

static bool same_owners(const World *a, const World *b)
{
    const Board board = world_board(a);
    for (int y = 0; y < board.height; y++) {
        for (int x = 0; x < board_row_length(board, y); x++) {
            if (world_owner(a, (Cell){x, y}) != world_owner(b, (Cell){x, y})) {
                return false;
            }
        }
    }
    return true;
}

bool world_equal(const World *a, const World *b)
{
    return same_rules(world_rules(a), world_rules(b)) &&
           same_progress(world_progress(a), world_progress(b)) && same_agents(a, b) &&
           same_owners(a, b);
}
