#include "old-maid/peek.h"

int main(void)
{
    const Hand one = hand_with(hand_empty(), card_new(HEARTS, 3));
    const Hand three = hand_with(hand_with(one, card_joker()), card_new(SPADES, 10));
    peek("three cards:       ", three);
    peek("without position 1:", hand_without(three, 1));
    peek("and three is still:", three);
    return 0;
}
