/* What happens to the cards before the first draw: they are dealt, and pairs go. */
#ifndef OLD_MAID_PAIRS_H
#define OLD_MAID_PAIRS_H

#include "old-maid/hand.h"
#include "old-maid/ring.h"

/* The hands as they were dealt, pairs and all. */
typedef struct {
    int seats; /* from FEWEST_SEATS to MOST_SEATS */
    Hand hands[MOST_SEATS];
} Deal;

/* Deals all of `deck`, from its first card: one to seat 0, one to seat 1, and so on
   round the table. If the cards run out, the other seats have empty hands. */
Deal deal_out(Hand deck, int seats);

/* Returns the cards that are left when every pair has gone, in the order they had.
   It sets `*pairs`, whatever that held, to the cards that went.

   The cards are looked at from the first. One that pairs with a card kept so far goes
   to `*pairs`, just after that partner. So of three alike, the last stays. */
Hand pairs_discard(Hand hand, Hand *pairs);

#endif
