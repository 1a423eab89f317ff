/* The shape of the field: which cells exist, and where its gates lead. */
#ifndef SAMURAI_BOARD_H
#define SAMURAI_BOARD_H

#include <stdbool.h>

#include "samurai/data/hex.h"

enum { SHORTEST_SIDE = 9, LONGEST_SIDE = 255, GATES = 8 };

/* A cell that no board has. */
static const Cell NOWHERE = {-1, -1};

typedef struct {
    int width, height;  /* both odd. An even row has one cell fewer than `width` */
    int gate_x, gate_y; /* the first northern gate's x; the first western gate's y */
} Board;

/* Whether a width or a height is odd, and from 9 to 255. */
bool board_allows_side(int side);

/* Whether the eight gates are apart, and clear of the corners. */
bool board_allows_gates(Board board);

/* How many cells row y has. */
int board_row_length(Board board, int y);

bool board_has(Board board, Cell cell);

/* Gate number 0 to 7. Gates 0 and 1 are partners, and so are 2 and 3, and so on. */
Cell board_gate(Board board, int number);

bool board_is_gate(Board board, Cell cell);

/* Where a step in `direction` leads: to a neighbour, through a gate, or NOWHERE. */
Cell board_step(Board board, Cell from, int direction);

#endif
