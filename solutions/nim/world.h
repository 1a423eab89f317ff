/* The world: all that a game of Nim must know between two moves.
   Only world.c may look inside one. Every other file uses these functions. */
#ifndef NIM_WORLD_H
#define NIM_WORLD_H

#include "nim/world_type.h"

/* A world with `stones` in the heap (0 to 1,000,000) and `player` to move (1 or 2). */
World world_new(int stones, int player);

/* How many stones are in the heap. */
int world_stones(World world);

/* Who is to move: 1 or 2. */
int world_player(World world);

#endif
