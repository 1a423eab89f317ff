/* Perfect play, for two players. */
#ifndef NIM_PERFECT_H
#define NIM_PERFECT_H

#include <stdbool.h>

/* Whether the player who faces `stones` (0 or more) wins, whatever the other does.
   It may try every game, so it is only for small heaps: up to about 20. */
bool perfect_can_win(int stones, int max_take);

/* The take that wins from a heap of `stones` (2 to 1,000,000), or 1 if none does.
   It answers at once, whatever the heap. */
int perfect_take(int stones, int max_take);

#endif
