#include "old-maid/hand.h"

#include <assert.h>

Hand hand_empty(void)
{
    return (Hand){.count = 0};
}

int hand_count(Hand hand)
{
    return hand.count;
}

Card hand_card(Hand hand, int position)
{
    assert(position >= 0 && position < hand.count);
    return hand.cards[position];
}

Hand hand_with(Hand hand, Card card)
{
    assert(hand.count < DECK_SIZE);
    hand.cards[hand.count] = card;
    hand.count++;
    return hand;
}

Hand hand_without(Hand hand, int position)
{
    assert(position >= 0 && position < hand.count);
    for (int i = position; i < hand.count - 1; i++) {
        hand.cards[i] = hand.cards[i + 1];
    }
    hand.count--;
    return hand;
}
