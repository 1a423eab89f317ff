/* Lesson:   chapters/02-old-maid/03-deck/README.md
   Contract: solutions/old-maid/deck.h */
#include "old-maid/deck.h"

Hand deck_new(void)
{
    /* TODO: the joker, and then every rank of every suit. */
    return hand_empty();
}

int deck_pick(int n, Random *random)
{
    /* TODO: call random_below, and leave the next generator where the caller's was. */
    return 0;
}

void deck_swap(Card *one, Card *other)
{
    /* TODO: exchange the cards that these point to. */
}

Hand deck_shuffled(Hand hand, Random *random)
{
    /* TODO: copy the cards to an array, shuffle that, and make a hand of it. */
    return hand;
}
