/* The game itself. Nothing here reads, prints or remembers. */
#ifndef NIM_EVAL_H
#define NIM_EVAL_H

#include <stdbool.h>

#include "nim/world.h"

/* One move: the heap loses `take` stones, and it is the other player's turn.
   The caller has made sure, with rules_allow_take, that this is allowed. */
World world_go(int take, World world);

/* Whether the game has ended, which it has when fewer than two stones are left. */
bool world_is_over(World world);

/* Who has won a game that is over: 1 or 2.
   Whoever leaves exactly one stone wins. Whoever takes the last one loses. */
int world_winner(World world);

#endif
