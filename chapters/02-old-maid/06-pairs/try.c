#include "old-maid/deck.h"
#include "old-maid/pairs.h"
#include "old-maid/peek.h"

int main(void)
{
    Random random = {.state = 1};
    const Deal deal = deal_out(deck_shuffled(deck_new(), &random), 5);
    if (deal.seats > 0) {
        Hand pairs;
        const Hand kept = pairs_discard(deal.hands[0], &pairs);
        peek("dealt:", deal.hands[0]);
        peek("pairs:", pairs);
        peek("kept: ", kept);
    }
    return 0;
}
