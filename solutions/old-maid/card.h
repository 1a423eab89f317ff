/* One playing card: the joker, or a suit and a rank. There is no other kind.
   Only card.c may look inside one. Every other file uses these functions. */
#ifndef OLD_MAID_CARD_H
#define OLD_MAID_CARD_H

#include <stdbool.h>

#include "old-maid/card_type.h"

typedef enum { DIAMONDS, HEARTS, SPADES, CLUBS, SUIT_COUNT } Suit;

/* The ranks from 2 to 10 go by their numbers. */
enum { ACE = 1, JACK = 11, QUEEN = 12, KING = 13 };

/* Thirteen ranks in four suits, and the joker. */
enum { DECK_SIZE = 53 };

/* A card that is not the joker. It asserts that `suit` is one of the four, and that
   `rank` is from ACE to KING. */
Card card_new(Suit suit, int rank);

Card card_joker(void);

bool card_is_joker(Card card);

/* The joker has no suit and no rank: these two assert that `card` is not the joker. */
Suit card_suit(Card card);
int card_rank(Card card);

/* Whether the two are the very same card. Either may be the joker. */
bool card_equals(Card one, Card other);

/* Whether the two have the same rank. The joker pairs with nothing, not even itself. */
bool card_pairs_with(Card one, Card other);

#endif
