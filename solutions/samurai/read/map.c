#include "samurai/read/map.h"

#include <ctype.h>

enum { NOT_A_CELL = -2 };

void map_print(Buffer *out, const World *world)
{
    const Board board = world_board(world);
    for (int y = 0; y < board.height; y++) {
        for (int x = 0; x < board_row_length(board, y); x++) {
            const int owner = world_owner(world, (Cell){x, y});
            buffer_printf(out, "%s%c", x > 0 || y % 2 == 0 ? " " : "",
                          owner == NOBODY ? '.' : 'a' + owner);
        }
        buffer_add(out, "\n");
    }
}

static int owner_of(char symbol)
{
    const int team = tolower((unsigned char)symbol) - 'a';
    if (team >= 0 && team < TEAMS) {
        return team;
    }
    return symbol == '.' ? NOBODY : NOT_A_CELL;
}

bool map_read_row(World *world, int y, Place line, Problem *problem)
{
    const int length = board_row_length(world_board(world), y);
    int x = 0;
    for (line.offset = 0; line.offset < line.length; line.offset++) {
        const char symbol = line.text[line.offset];
        if (symbol == ' ' || symbol == '\t') {
            continue;
        }
        if (owner_of(symbol) == NOT_A_CELL) {
            return problem_at(problem, line,
                              "a cell is a dot, or a letter from a to d");
        }
        if (x == length) {
            return problem_at(problem, line, "too many cells: row %d has %d", y,
                              length);
        }
        world_set_owner(world, (Cell){x++, y}, owner_of(symbol));
    }
    if (x < length) {
        return problem_at(problem, line, "too few cells: row %d has %d, not %d", y,
                          length, x);
    }
    return true;
}
