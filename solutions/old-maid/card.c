#include "old-maid/card.h"

#include <assert.h>

enum { JOKER_RANK = 0 };

Card card_new(Suit suit, int rank)
{
    assert(suit >= DIAMONDS && suit <= CLUBS);
    assert(rank >= ACE && rank <= KING);
    return (Card){.suit = suit, .rank = rank};
}

Card card_joker(void)
{
    return (Card){.rank = JOKER_RANK};
}

bool card_is_joker(Card card)
{
    return card.rank == JOKER_RANK;
}

Suit card_suit(Card card)
{
    assert(!card_is_joker(card));
    return card.suit;
}

int card_rank(Card card)
{
    assert(!card_is_joker(card));
    return card.rank;
}

bool card_equals(Card one, Card other)
{
    return one.suit == other.suit && one.rank == other.rank;
}

bool card_pairs_with(Card one, Card other)
{
    return !card_is_joker(one) && one.rank == other.rank;
}
