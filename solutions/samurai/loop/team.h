/* A team is anything that can be asked for four commands: a bot, a script, a person. */
#ifndef SAMURAI_TEAM_H
#define SAMURAI_TEAM_H

#include <stdint.h>

#include "samurai/data/position.h"

typedef struct {
    int commands[TEAM_SIZE]; /* the dog's first; each is 0 to 5, PASS or ILLEGAL */
    const char *text;        /* for the viewer, or NULL. On loan until the turn ends */
    int64_t cost;            /* for the viewer, or 0 */
    int64_t draws;           /* how many numbers it drew, or 0 if it does not say */
} Answer;

typedef struct {
    /* It may draw from the position's luck, and change its own seat's storage. If it
       remembers anything elsewhere, a saved game will not go on as it would have. */
    Answer (*ask)(void *self, Position *position, int seat);
    void *self;
} Team;

#endif
