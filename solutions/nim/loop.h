/* The game, played out: print, read, eval. */
#ifndef NIM_LOOP_H
#define NIM_LOOP_H

#include <stdbool.h>

#include "nim/console.h"
#include "nim/seating.h"
#include "nim/world.h"

/* Plays from `world` until the game is over, and returns true.

   Each turn prints the heap and asks the seating's player for a take. A computer's
   answer is printed. A person's is read; if it is not a legal take, they are told why
   and asked again. At the end come the heap once more and then the winner or, among
   three or more players, the loser.

   If the input ends first, this prints nothing more and returns false. */
bool loop_play(Console console, Seating seating, World world);

#endif
