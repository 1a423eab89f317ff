#include "old-maid/hand.h"

#include <assert.h>

Hand hand_empty(void)
{
    return (Hand){.vacant = DECK_SIZE};
}

int hand_count(Hand hand)
{
    return DECK_SIZE - hand.vacant;
}

Card hand_card(Hand hand, int position)
{
    assert(position >= 0 && position < DECK_SIZE - hand.vacant);
    return hand.slots[DECK_SIZE - 1 - position];
}

Hand hand_with(Hand hand, Card card)
{
    assert(hand.vacant > 0);
    hand.slots[--hand.vacant] = card;
    return hand;
}

Hand hand_without(Hand hand, int position)
{
    assert(position >= 0 && position < DECK_SIZE - hand.vacant);
    for (int slot = DECK_SIZE - 1 - position; slot > hand.vacant; slot--) {
        hand.slots[slot] = hand.slots[slot - 1];
    }
    hand.vacant++;
    return hand;
}
