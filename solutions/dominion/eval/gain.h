/* Gaining a card during play, with all that a gain can set off. */
#ifndef DOMINION_GAIN_H
#define DOMINION_GAIN_H

#include "dominion/eval/zones.h"

/* As zones_gain, and then Spices, Den of Sin and Cargo Ship have their say. Returns the
   zone where the card ended, or ZONE_COUNT if its pile was empty. */
Zone gain_card(Game *game, int player, Card card, Zone to);

/* The player whose turn it is must gain one of `cards` that is in stock and costs at
   most `cost`, if there is such a card. */
void gain_choice(Game *game, Card source, CardSet cards, int cost, Zone to);

/* Gives Coffers. Under the original rule, those earned while buying have to wait. */
void gain_coffers(Game *game, int player, int coffers);

#endif
