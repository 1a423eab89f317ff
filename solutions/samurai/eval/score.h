/* What a game is worth to each team. */
#ifndef SAMURAI_SCORE_H
#define SAMURAI_SCORE_H

#include "samurai/data/world.h"

typedef struct {
    int place;  /* how many teams did better: 0 for a winner */
    int points; /* 6, 4, 2 or 0 by place; teams that tie share theirs equally */
    int area;
    int ratio; /* its share of all the owned cells, in millionths, rounded down */
} Score;

Score score_of(const World *world, int team);

/* Lists the teams from first place to last, and those that tie in seat order. */
void score_rank(const World *world, int teams[TEAMS]);

#endif
