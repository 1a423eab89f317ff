/* Two small parts of a world: what is agreed before a game, and how far it has got. */
#ifndef SAMURAI_RULES_H
#define SAMURAI_RULES_H

#include "samurai/data/agent.h"
#include "samurai/data/board.h"
#include "samurai/data/profile.h"

enum { MOST_TURNS = 1000000 };

/* The countdown to a syzygy: at the start, and after one. */
enum { FIRST_COUNTDOWN = 50, LATER_COUNTDOWN = 30 };

typedef struct {
    Profile profile;
    Board board;
    int turns; /* the most that will be played */
} Rules;

typedef struct {
    int turn;          /* how many have been played */
    int countdown;     /* a syzygy can happen only when this is 0 */
    bool spans[TEAMS]; /* who had a territory from edge to edge in the last turn */
} Progress;

#endif
