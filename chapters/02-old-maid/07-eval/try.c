#include <stdio.h>

#include "old-maid/eval.h"
#include "old-maid/peek.h"

static Hand two(Card first, Card second)
{
    return hand_with(hand_with(hand_empty(), first), second);
}

int main(void)
{
    const Deal deal = {.seats = 3,
                       .hands = {two(card_new(HEARTS, 3), card_new(DIAMONDS, 9)),
                                 two(card_new(SPADES, 3), card_joker()),
                                 hand_with(hand_empty(), card_new(CLUBS, 9))}};
    Seat seats[MOST_SEATS];
    ring_link(seats, deal.seats);
    World world = world_start(&deal, &seats[0]);
    for (int draws = 0; draws < 10 && !world_is_over(&world); draws++) {
        world = world_go(0, &world);
        const Turn turn = world_last_turn(&world);
        printf("Seat %d draws from seat %d, ", turn.drawer, turn.giver);
        peek("and holds", world_hand(&world, turn.drawer));
    }
    if (world_is_over(&world)) {
        printf("Seat %d loses.\n", world_loser(&world));
    }
    return 0;
}
