/* Showing the game. Each function prints to `console.out`, in `console.language`.
   Those that ask a question flush it, so that it is seen before the game waits. */
#ifndef NIM_PRINT_H
#define NIM_PRINT_H

#include "nim/console.h"
#include "nim/world.h"

/* MESSAGE_ASK_HEAP, with SMALLEST_START. It is a question. */
void print_ask_heap(Console console);

/* MESSAGE_HEAP, with the world's stones. */
void print_heap(Console console, World world);

/* MESSAGE_TURN and then MESSAGE_ASK_TAKE, which is a question. */
void print_ask_take(Console console, int player, int largest);

/* A computer's move, as if it had been typed: the number and a newline. */
void print_take(Console console, int take);

/* MESSAGE_NOT_A_NUMBER and MESSAGE_OUT_OF_RANGE: why an answer was refused. */
void print_not_a_number(Console console);
void print_out_of_range(Console console, int lowest, int highest);

/* MESSAGE_WINNER and MESSAGE_LOSER. */
void print_winner(Console console, int player);
void print_loser(Console console, int player);

/* A newline, to leave the unanswered question's line, and then MESSAGE_INPUT_ENDED. */
void print_input_ended(Console console);

#endif
