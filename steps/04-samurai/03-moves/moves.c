/* Lesson:   chapters/04-samurai/03-moves/README.md
   Contract: solutions/samurai/eval/moves.h */
#include "samurai/eval/moves.h"

Moves moves_decide(const World *world, const Commands *commands)
{
    /* TODO: decide each move as if nobody else moved. Then find the collisions. */
    return (Moves){0};
}

void moves_apply(World *world, const Moves *moves)
{
    /* TODO: set each agent's cell, and whether it is frozen, by its fate. */
}
