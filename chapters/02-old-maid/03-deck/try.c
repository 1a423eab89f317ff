#include "old-maid/deck.h"
#include "old-maid/peek.h"

static Hand top_ten(Hand deck)
{
    while (hand_count(deck) > 10) {
        deck = hand_without(deck, 10);
    }
    return deck;
}

int main(void)
{
    Random random = {.state = 1};
    peek("new:     ", top_ten(deck_new()));
    peek("shuffled:", top_ten(deck_shuffled(deck_new(), &random)));
    peek("again:   ", top_ten(deck_shuffled(deck_new(), &random)));
    return 0;
}
