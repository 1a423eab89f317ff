/* What a strategy does where none of its rules has anything to say. */
#ifndef DOMINION_DEFAULTS_H
#define DOMINION_DEFAULTS_H

#include "dominion/strategy/strategy.h"

/* One of the question's options. */
OUT_OF_LINE Card defaults_choose(const Strategy *strategy, const Game *game,
                                 const Question *question);

#endif
