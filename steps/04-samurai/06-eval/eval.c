/* Lesson:   chapters/04-samurai/06-eval/README.md
   Contract: solutions/samurai/eval/eval.h */
#include "samurai/eval/eval.h"

void world_play(World *world, const Commands *commands, Referee *referee)
{
    /* TODO: move, reverse, paint, capture, and count the turn. */
}

void world_go(World *after, const World *before, const Commands *commands,
              Referee *referee)
{
    /* TODO: copy, then play. */
}

bool world_is_over(const World *world)
{
    /* TODO: the last turn, or a span that counts. */
    return false;
}
