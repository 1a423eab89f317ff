/* Six-sided fences, whose inside is known without a flood. */
#ifndef TESTS_SAMURAI_RING_H
#define TESTS_SAMURAI_RING_H

#include "samurai/data/query.h"

/* Gives `team` every cell that is `radius` steps from `centre`. */
static inline void paint_ring(World *world, Cell centre, int radius, int team)
{
    const Board board = world_board(world);
    for (Cell cell = {0, 0}; cell.y < board.height; cell.y++) {
        for (cell.x = 0; board_has(board, cell); cell.x++) {
            if (hex_distance(centre, cell) == radius) {
                world_set_owner(world, cell, team);
            }
        }
    }
}

#endif
