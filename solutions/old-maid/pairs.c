#include "old-maid/pairs.h"

enum { NO_PARTNER = -1 };

Deal deal_out(Hand deck, int seats)
{
    Deal deal = {.seats = seats};
    for (int seat = 0; seat < seats; seat++) {
        deal.hands[seat] = hand_empty();
    }
    for (int i = 0; i < hand_count(deck); i++) {
        const int seat = i % seats;
        deal.hands[seat] = hand_with(deal.hands[seat], hand_card(deck, i));
    }
    return deal;
}

/* The position of a card in `hand` that pairs with `card`, or NO_PARTNER. */
static int find_partner(Hand hand, Card card)
{
    for (int i = 0; i < hand_count(hand); i++) {
        if (card_pairs_with(hand_card(hand, i), card)) {
            return i;
        }
    }
    return NO_PARTNER;
}

Hand pairs_discard(Hand hand, Hand *pairs)
{
    Hand kept = hand_empty();
    *pairs = hand_empty();
    for (int i = 0; i < hand_count(hand); i++) {
        const Card card = hand_card(hand, i);
        const int partner = find_partner(kept, card);
        if (partner == NO_PARTNER) {
            kept = hand_with(kept, card);
        } else {
            *pairs = hand_with(hand_with(*pairs, hand_card(kept, partner)), card);
            kept = hand_without(kept, partner);
        }
    }
    return kept;
}
