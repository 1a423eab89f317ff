#include "old-maid/loop.h"

static Hand two(Card first, Card second)
{
    return hand_with(hand_with(hand_empty(), first), second);
}

int main(void)
{
    const Hand mine = two(card_new(HEARTS, 3), card_new(DIAMONDS, 9));
    const Hand theirs = two(card_new(SPADES, 3), card_new(CLUBS, 9));
    const Deal deal = {.seats = 2, .hands = {mine, hand_with(theirs, card_joker())}};
    const Console console = {.in = stdin, .out = stdout, .language = ENGLISH};
    Random random = {.state = 1};
    Problem problem = {0};
    if (!loop_play(console, &deal, &random, &problem)) {
        printf("\n%s\n", problem.cause);
    }
    return 0;
}
