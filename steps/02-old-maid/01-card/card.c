/* Lesson:   chapters/02-old-maid/01-card/README.md
   Contract: solutions/old-maid/card.h
   Design the type first, in card_type.h beside this file. */
#include "old-maid/card.h"

#include <assert.h>

Card card_new(Suit suit, int rank)
{
    /* TODO: assert that there is such a card, and make it. */
    return (Card){0};
}

Card card_joker(void)
{
    /* TODO: make a card that card_new never could. */
    return (Card){0};
}

bool card_is_joker(Card card)
{
    /* TODO: recognise what card_joker makes. */
    return false;
}

Suit card_suit(Card card)
{
    /* TODO: assert that it has a suit, and give that back. */
    return DIAMONDS;
}

int card_rank(Card card)
{
    /* TODO: assert that it has a rank, and give that back. */
    return 0;
}

bool card_equals(Card one, Card other)
{
    /* TODO: C has no == for structs, so compare what they hold. */
    return false;
}

bool card_pairs_with(Card one, Card other)
{
    /* TODO: compare the ranks, and mind the joker. */
    return false;
}
