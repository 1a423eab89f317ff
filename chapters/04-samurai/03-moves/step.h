/* The rule that this lesson's figures show. */
#ifndef CHAPTER_SAMURAI_MOVE_H
#define CHAPTER_SAMURAI_MOVE_H

#include "../picture.h"
#include "samurai/eval/moves.h"

static inline void step(World *world, const Commands *commands)
{
    const Moves moves = moves_decide(world, commands);
    moves_apply(world, &moves);
}

#endif
