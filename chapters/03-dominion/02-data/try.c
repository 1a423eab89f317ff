#include <stdio.h>

#include "dominion/data/world.h"

static void show(const World *world)
{
    printf("hand: %d Copper, %d Estate; discard pile: %d Copper, %d Estate\n",
           world_count(world, 0, ZONE_HAND, COPPER),
           world_count(world, 0, ZONE_HAND, ESTATE),
           world_count(world, 0, ZONE_DISCARD, COPPER),
           world_count(world, 0, ZONE_DISCARD, ESTATE));
}

int main(void)
{
    World world;
    world_clear(&world);
    world_add(&world, 0, ZONE_HAND, COPPER, 4);
    world_add(&world, 0, ZONE_HAND, ESTATE, 1);
    world_add(&world, 0, ZONE_DISCARD, COPPER, 3);
    show(&world);
    world_move_all(&world, 0, ZONE_HAND, ZONE_DISCARD);
    show(&world);
    printf("a World is %zu bytes\n", sizeof world);
    return 0;
}
