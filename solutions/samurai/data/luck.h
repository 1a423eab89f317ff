/* The contest's own random numbers. One stream serves the set-up and all four teams.
   Each number is the sum of those 3 and 31 places before it, less its lowest bit. */
#ifndef SAMURAI_LUCK_H
#define SAMURAI_LUCK_H

#include <stdint.h>

enum { LUCK_LAG = 31, LARGEST_START = 2147483646 };

typedef struct {
    int32_t start;  /* from 1 to LARGEST_START */
    uint64_t draws; /* how many have been drawn. These two fix the rest */
    uint32_t recent[LUCK_LAG];
    int oldest; /* the place in `recent` that the next draw replaces */
} Luck;

/* The stream that begins at `start`, after `draws` draws. It is quick for any count. */
Luck luck_at(int32_t start, uint64_t draws);

/* The next number, from 0 to 2^31 - 1. */
int32_t luck_draw(Luck *luck);

/* The start value of game number `game`, from 0, of a series: `start` plus `game`,
   going round to 1 after LARGEST_START. */
int32_t luck_start_of_game(int32_t start, uint64_t game);

#endif
