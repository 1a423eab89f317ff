#include "old-maid/deck.h"

Hand deck_new(void)
{
    Hand deck = hand_with(hand_empty(), card_joker());
    for (Suit suit = DIAMONDS; suit <= CLUBS; suit++) {
        for (int rank = ACE; rank <= KING; rank++) {
            deck = hand_with(deck, card_new(suit, rank));
        }
    }
    return deck;
}

int deck_pick(int n, Random *random)
{
    const Roll roll = random_below(n, *random);
    *random = roll.next;
    return roll.value;
}

void deck_swap(Card *one, Card *other)
{
    const Card held = *one;
    *one = *other;
    *other = held;
}

Hand deck_shuffled(Hand hand, Random *random)
{
    const int count = hand_count(hand);
    Card cards[DECK_SIZE];
    for (int i = 0; i < count; i++) {
        cards[i] = hand_card(hand, i);
    }
    Hand shuffled = hand_empty();
    for (int i = 0; i < count; i++) {
        /* The cards before i are settled. Any of the rest may come next. */
        const int chosen = i + deck_pick(count - i, random);
        deck_swap(&cards[i], &cards[chosen]);
        shuffled = hand_with(shuffled, cards[i]);
    }
    return shuffled;
}
