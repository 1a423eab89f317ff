#include <stdio.h>

#include "old-maid/peek.h"
#include "old-maid/world.h"

int main(void)
{
    Seat seats[MOST_SEATS];
    ring_link(seats, 3);
    const World bare = world_new(&seats[0]);
    const World dealt =
        world_with_hand(&bare, 1, hand_with(hand_empty(), card_joker()));
    peek("Seat 1 in the new world:", world_hand(&dealt, 1));
    peek("Seat 1 in the old world:", world_hand(&bare, 1));
    printf("They have %d seats, and %s ring.\n", world_seat_count(&dealt),
           world_drawer(&bare) == world_drawer(&dealt) ? "share one" : "each has its");
    return 0;
}
