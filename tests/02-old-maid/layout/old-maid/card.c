#include "old-maid/card.h"

#include <assert.h>

enum { JOKER_CODE = DECK_SIZE - 1 };

Card card_new(Suit suit, int rank)
{
    assert((unsigned)suit < SUIT_COUNT && rank >= ACE && rank <= KING);
    return (Card){(rank - ACE) * SUIT_COUNT + (int)suit};
}

Card card_joker(void)
{
    return (Card){JOKER_CODE};
}

bool card_is_joker(Card card)
{
    return card.code == JOKER_CODE;
}

Suit card_suit(Card card)
{
    assert(!card_is_joker(card));
    return (Suit)(card.code % SUIT_COUNT);
}

int card_rank(Card card)
{
    assert(!card_is_joker(card));
    return card.code / SUIT_COUNT + ACE;
}

bool card_equals(Card one, Card other)
{
    return one.code == other.code;
}

bool card_pairs_with(Card one, Card other)
{
    return !card_is_joker(one) && one.code / SUIT_COUNT == other.code / SUIT_COUNT;
}
