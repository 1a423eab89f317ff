#include <stdio.h>

#include "old-maid/card.h"

static void compare(const char *names, Card one, Card other)
{
    printf("%s %s\n", names, card_pairs_with(one, other) ? "pair." : "do not pair.");
}

int main(void)
{
    const Card jack = card_new(HEARTS, JACK);
    printf("The jack of hearts has suit %d and rank %d.\n", (int)card_suit(jack),
           card_rank(jack));
    compare("Two jacks", jack, card_new(CLUBS, JACK));
    compare("A jack and a queen", jack, card_new(HEARTS, QUEEN));
    compare("A jack and the joker", jack, card_joker());
    return 0;
}
