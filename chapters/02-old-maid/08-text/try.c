#include <stdio.h>

#include "old-maid/text.h"

int main(void)
{
    const Hand one = hand_with(hand_empty(), card_new(HEARTS, 3));
    const Hand hand = hand_with(hand_with(one, card_new(SPADES, 10)), card_joker());
    char text[HAND_TEXT_SIZE];
    for (size_t size = 17; size >= 11; size--) {
        const int count = text_hand(text, size, hand);
        printf("%zu bytes hold %d: %s\n", size, count, text);
    }
    return 0;
}
