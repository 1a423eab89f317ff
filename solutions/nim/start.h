/* A game from its first question to its exit status. */
#ifndef NIM_START_H
#define NIM_START_H

#include "nim/console.h"
#include "nim/seating.h"

enum { NO_HEAP = 0 };
enum { START_FINISHED = 0, START_INPUT_ENDED = 1 };

/* Asks for the starting heap until the rules allow the answer, saying each time why
   they do not. Returns the heap, or NO_HEAP if the input ends first. */
int start_ask_heap(Console console);

/* Plays one game from a heap of `stones`, asking for the heap if that is NO_HEAP.
   Player 1 begins. Returns START_FINISHED; or, if the input ends at any point before
   the game does, says so and returns START_INPUT_ENDED. */
int start_game(Console console, Seating seating, int stones);

#endif
