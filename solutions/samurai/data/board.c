#include "samurai/data/board.h"

bool board_allows_side(int side)
{
    return side >= SHORTEST_SIDE && side <= LONGEST_SIDE && side % 2 == 1;
}

bool board_allows_gates(Board board)
{
    return board.gate_x >= 1 && board.gate_x <= board.width / 2 - 2 &&
           board.gate_y >= 1 && board.gate_y < board.height / 2 &&
           board.gate_y % 2 == 1;
}

int board_row_length(Board board, int y)
{
    return y % 2 == 0 ? board.width - 1 : board.width;
}

bool board_has(Board board, Cell cell)
{
    return cell.y >= 0 && cell.y < board.height && cell.x >= 0 &&
           cell.x < board_row_length(board, cell.y);
}

Cell board_gate(Board board, int number)
{
    const int x = board.gate_x;
    const int y = board.gate_y;
    const int east = board.width - 1;
    const int south = board.height - 1;
    const Cell gates[GATES] = {
        {x, 0}, {x, south}, {east - 1 - x, 0}, {east - 1 - x, south},
        {0, y}, {east, y},  {0, south - y},    {east, south - y},
    };
    return gates[number];
}

bool board_is_gate(Board board, Cell cell)
{
    for (int number = 0; number < GATES; number++) {
        if (hex_equal(board_gate(board, number), cell)) {
            return true;
        }
    }
    return false;
}

/* A western or eastern gate opens only to a step that stays in its row. */
static bool gate_opens(int number, Cell from, Cell outside)
{
    return number < GATES / 2 || from.y == outside.y;
}

Cell board_step(Board board, Cell from, int direction)
{
    const Cell next = hex_neighbour(from, direction);
    if (board_has(board, next)) {
        return next;
    }
    for (int number = 0; number < GATES; number++) {
        if (hex_equal(board_gate(board, number), from) &&
            gate_opens(number, from, next)) {
            return board_gate(board, number % 2 == 0 ? number + 1 : number - 1);
        }
    }
    return NOWHERE;
}
