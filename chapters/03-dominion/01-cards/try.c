#include <stdio.h>

#include "dominion/data/cards.h"

int main(void)
{
    for (Card card = 0; card < BASIC_COUNT; card++) {
        const CardInfo *info = cards_basic(card);
        printf("%-8s costs %2d, %2d in a game of two%s%s\n", info->name, info->cost,
               card_pile_size(card, info, 2),
               card_is(info, KIND_TREASURE) ? ", Treasure" : "",
               card_is_dead(info) ? ", dead" : "");
    }
    return 0;
}
