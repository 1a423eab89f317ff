/* The rules of Nim that are only arithmetic. */
#ifndef NIM_RULES_H
#define NIM_RULES_H

#include <stdbool.h>

enum { SMALLEST_START = 10, LARGEST_START = 1000000 };

/* The most that a player may take from a heap of `stones`, in a game where nobody
   may take more than `max_take` at once. */
int rules_largest_take(int stones, int max_take);

/* Whether a player may take `take` stones: at least one, and at most the largest. */
bool rules_allow_take(int take, int stones, int max_take);

/* Whether a game may begin with this heap: from SMALLEST_START to LARGEST_START. */
bool rules_allow_start(int stones);

#endif
