/* Lesson:   chapters/04-samurai/09-loop/README.md
   Contract: solutions/samurai/loop/loop.h */
#include "samurai/loop/loop.h"

#include <stddef.h>

void turns_append(Turns *turns, Turn *turn)
{
    /* TODO: an empty list is the special case. */
}

void turns_free(Turns *turns)
{
    /* TODO: find the next turn before you free this one. */
}

void match_turn(const Match *match)
{
    /* TODO: ask, record, play. */
}

void match_play(const Match *match)
{
    /* TODO: turn after turn, until the game is over. */
}

Position *record_replay(const Record *record, int count)
{
    /* TODO: clone the start, and use turn_repeat. You will need a referee. */
    return NULL;
}
