/* A game uses few of the cards that there are. These functions list those few once,
   and then look at no others. */
#ifndef DOMINION_IN_USE_H
#define DOMINION_IN_USE_H

#include "dominion/data/world.h"

/* The cards of a set, each once, from the lowest number to the highest. */
CardList in_use_list(CardSet cards);

/* Which of the listed cards the player has in that zone. */
CardSet in_use_present(const CardList *list, const World *world, int player, Zone zone);

/* How many of the listed cards are there, counting every copy. */
int in_use_count(const CardList *list, const World *world, int player, Zone zone);

/* What they add up to, if each copy of a card is worth `worth[card]`. */
int in_use_worth(const CardList *list, const int worth[CARD_LIMIT], const World *world,
                 int player, Zone zone);

#endif
