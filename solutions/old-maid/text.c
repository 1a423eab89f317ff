#include "old-maid/text.h"

#include <stdio.h>
#include <string.h>

char text_suit(Suit suit)
{
    static const char letters[] = "DHSC";
    return letters[suit];
}

const char *text_rank(int rank)
{
    static const char *const names[] = {"A", "2", "3",  "4", "5", "6", "7",
                                        "8", "9", "10", "J", "Q", "K"};
    return names[rank - ACE];
}

void text_card(char *text, Card card)
{
    if (card_is_joker(card)) {
        snprintf(text, CARD_TEXT_SIZE, "[J:0]");
    } else {
        snprintf(text, CARD_TEXT_SIZE, "[%c:%s]", text_suit(card_suit(card)),
                 text_rank(card_rank(card)));
    }
}

int text_hand(char *text, size_t size, Hand hand)
{
    size_t used = 0;
    text[0] = '\0';
    for (int i = 0; i < hand_count(hand); i++) {
        char card[CARD_TEXT_SIZE];
        text_card(card, hand_card(hand, i));
        const size_t length = strlen(card);
        if (used + length + 1 > size) {
            return i;
        }
        memcpy(&text[used], card, length + 1);
        used += length;
    }
    return hand_count(hand);
}
