/* A full deck, and the luck that disorders it. */
#ifndef OLD_MAID_DECK_H
#define OLD_MAID_DECK_H

#include "common/random.h"
#include "old-maid/hand.h"

/* All the cards: the joker, and then each Suit in order, from ACE to KING. */
Hand deck_new(void);

/* The number that random_below gives: from 0 to n - 1, where n is at least 1.
   It moves `*random` on to the generator for the next number. */
int deck_pick(int n, Random *random);

/* Exchanges the two cards. Both pointers may point to the same one. */
void deck_swap(Card *one, Card *other);

/* The same cards, with every order as likely as any other. There may be any number of
   them, or none. All of its luck comes from `*random`, which it moves on. */
Hand deck_shuffled(Hand hand, Random *random);

#endif
