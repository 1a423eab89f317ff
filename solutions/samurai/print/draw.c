#include "samurai/print/draw.h"

/* Blue, red, cyan and yellow. Many people cannot tell green from red. */
static const int colours[TEAMS] = {34, 31, 36, 33};

static void draw_agent(Buffer *out, Agent agent, int number)
{
    buffer_printf(out, "%c%c", team_letter(agent_team(number)),
                  agent.frozen ? '!' : '0' + number % TEAM_SIZE);
}

static void draw_ground(Buffer *out, int owner, bool is_gate)
{
    buffer_printf(out, "%c%c", owner == NOBODY ? '.' : 'a' + owner,
                  is_gate ? '=' : ' ');
}

void draw_cell(Buffer *out, const World *world, Cell cell, bool colour)
{
    const int number = world_agent_at(world, cell);
    const bool has_agent = number != NO_AGENT;
    const int team = has_agent ? agent_team(number) : world_owner(world, cell);
    const bool is_coloured = colour && team != NOBODY;
    if (is_coloured) {
        buffer_printf(out, "\x1b[%s%dm", has_agent ? "1;7;" : "", colours[team]);
    }
    if (has_agent) {
        draw_agent(out, world_agent(world, number), number);
    } else {
        draw_ground(out, team, board_is_gate(world_board(world), cell));
    }
    if (is_coloured) {
        buffer_add(out, "\x1b[0m");
    }
}

void draw_field(Buffer *out, const World *world, bool colour)
{
    const Board board = world_board(world);
    for (int y = 0; y < board.height; y++) {
        buffer_printf(out, "%3d %s", y, y % 2 == 0 ? " " : "");
        for (int x = 0; x < board_row_length(board, y); x++) {
            draw_cell(out, world, (Cell){x, y}, colour);
        }
        buffer_add(out, "\n");
    }
}
