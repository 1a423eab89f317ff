/* A strategy as a player. */
#ifndef DOMINION_BOT_H
#define DOMINION_BOT_H

#include "dominion/strategy/shortlist.h"
#include "dominion/strategy/strategy.h"

typedef struct {
    const Strategy *strategy;
    bool guarded;   /* never makes a purchase that ends the game in a loss */
    Shortlist buys; /* bot_player fills this in */
} Bot;

/* `bot` is on loan for as long as the Player is used. Playing never changes it, so any
   number of games may share it at once. */
Player bot_player(Bot *bot);

#endif
