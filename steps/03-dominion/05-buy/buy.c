/* Lesson:   chapters/03-dominion/05-buy/README.md
   Contract: solutions/dominion/eval/buy.h */
#include "dominion/eval/buy.h"

Purchase buy_kind(const Game *game, Card card)
{
    /* TODO: ask the card's row. */
    return PURCHASE_PASS;
}

int buy_funds(const Game *game)
{
    /* TODO: coins and Coffers. */
    return 0;
}

CardSet buy_options(const Game *game)
{
    /* TODO: what is on offer, cut down to what can be afforded. */
    return 0;
}

void buy_make(Game *game, Card card, int overpaid)
{
    /* TODO: switch on the kind of purchase. */
}
