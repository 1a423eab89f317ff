/* A strategy as a player. */
#ifndef DOMINION_BOT_H
#define DOMINION_BOT_H

#include "dominion/strategy/strategy.h"

typedef struct {
    const Strategy *strategy;
    bool guarded; /* never makes a purchase that ends the game in a loss */
} Bot;

/* `bot` is on loan for as long as the Player is used. It is never changed, so any
   number of games may share it at once. */
Player bot_player(Bot *bot);

#endif
