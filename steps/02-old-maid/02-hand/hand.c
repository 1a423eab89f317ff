/* Lesson:   chapters/02-old-maid/02-hand/README.md
   Contract: solutions/old-maid/hand.h
   Design the type first, in hand_type.h beside this file. */
#include "old-maid/hand.h"

#include <assert.h>

Hand hand_empty(void)
{
    /* TODO: make a hand with no cards. */
    return (Hand){0};
}

int hand_count(Hand hand)
{
    /* TODO: give back how many cards there are. */
    return 0;
}

Card hand_card(Hand hand, int position)
{
    /* TODO: assert that there is a card at that position, and give it back. */
    return card_joker();
}

Hand hand_with(Hand hand, Card card)
{
    /* TODO: `hand` is your own copy. Assert that it has room, and add the card. */
    return hand;
}

Hand hand_without(Hand hand, int position)
{
    /* TODO: assert that there is a card at that position, and close the gap. */
    return hand;
}
