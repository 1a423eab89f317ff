/* Durations: what they will do next turn, and which cards stay in play until then. */
#ifndef DOMINION_LASTING_H
#define DOMINION_LASTING_H

#include "dominion/data/game.h"

/* Notes one more play of a Duration, whose `next` bonus is due at the next start. */
void lasting_book(Game *game, Card card);

/* A number for a Throne Room that has just come into play. It is never 0. */
int lasting_new_throne(Game *game);

/* A card has been put in play: by Throne Room number `throne`, or 0 if by none.
   If it is a Duration, both will stay through clean-up, provided that it is needed. */
void lasting_enter(Game *game, Card card, int throne);

/* Whether a Cargo Ship in play has room for a card; and taking up that room. */
bool lasting_has_room(const Game *game);
void lasting_load(Game *game);

/* How many copies of a card in play will stay there at clean-up. */
int lasting_copies(const Game *game, Card card);

#endif
