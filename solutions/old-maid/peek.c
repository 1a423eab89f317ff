#include "old-maid/peek.h"

#include <stdio.h>

/* It does without text.h, so that it works in the steps before that one. */
static void peek_card(Card card)
{
    if (card_is_joker(card)) {
        printf("[J:0]");
        return;
    }
    const int rank = card_rank(card);
    printf("[%c:", "DHSC"[card_suit(card)]);
    if (rank == ACE || rank >= JACK) {
        printf("%c]", rank == ACE ? 'A' : "JQK"[rank - JACK]);
    } else {
        printf("%d]", rank);
    }
}

void peek(const char *label, Hand hand)
{
    printf("%s ", label);
    for (int i = 0; i < hand_count(hand); i++) {
        peek_card(hand_card(hand, i));
    }
    printf("%s\n", hand_count(hand) == 0 ? "-" : "");
}
