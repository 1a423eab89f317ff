/* The nine basic cards, and the questions that can be asked of any card. */
#ifndef DOMINION_CARDS_H
#define DOMINION_CARDS_H

#include "dominion/data/card.h"

/* The row of a card from COPPER to CURSE, or NULL for any other number. */
const CardInfo *cards_basic(Card card);

/* Whether the card is of at least one of these kinds. */
bool card_is(const CardInfo *info, unsigned kinds);

/* Whether it is a Victory card or a Curse, and of no other kind: no use in a hand. */
bool card_is_dead(const CardInfo *info);

/* How many are in its pile once 1 to 4 players have their starting cards.
   `info` is the row of `card`, which may be any card at all. */
int card_pile_size(Card card, const CardInfo *info, int players);

#endif
