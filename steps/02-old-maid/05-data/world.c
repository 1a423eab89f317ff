/* Lesson:   chapters/02-old-maid/05-data/README.md
   Contract: solutions/old-maid/world.h
   Design the type first, in world_type.h beside this file. */
#include "old-maid/world.h"

World world_new(const Seat *seat)
{
    /* TODO: give `seat` both roles, and every seat an empty hand. */
    return (World){0};
}

World world_with_hand(const World *world, int seat, Hand hand)
{
    /* TODO: copy the world, change one hand in the copy, and return that. */
    return *world;
}

World world_with_roles(const World *world, const Seat *drawer, const Seat *giver)
{
    /* TODO: the same, for the drawer and the giver. */
    return *world;
}

World world_with_turn(const World *world, Turn turn)
{
    /* TODO: the same, for the last turn. */
    return *world;
}

int world_seat_count(const World *world)
{
    /* TODO: give back how many seats the ring has. */
    return 0;
}

Hand world_hand(const World *world, int seat)
{
    /* TODO: give back that seat's cards. */
    return hand_empty();
}

const Seat *world_drawer(const World *world)
{
    /* TODO: give back who draws next. */
    return NULL;
}

const Seat *world_giver(const World *world)
{
    /* TODO: give back whom they draw from. */
    return NULL;
}

Turn world_last_turn(const World *world)
{
    /* TODO: give back what world_with_turn was handed. */
    return (Turn){0};
}
