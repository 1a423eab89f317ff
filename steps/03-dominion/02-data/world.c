/* Lesson:   chapters/03-dominion/02-data/README.md
   Contract: solutions/dominion/data/world.h
   Design the type first, in world_type.h beside this file. */
#include "dominion/data/world.h"

void world_clear(World *world)
{
    /* TODO: make every count 0. */
}

int world_supply(const World *world, Card card)
{
    /* TODO: how many are left? */
    return 0;
}

void world_set_supply(World *world, Card card, int count)
{
    /* TODO: remember the size of this pile. */
}

CardSet world_stocked(const World *world)
{
    /* TODO: the set of the piles that are not empty. */
    return 0;
}

int world_count(const World *world, int player, Zone zone, Card card)
{
    /* TODO: read one count. */
    return 0;
}

void world_add(World *world, int player, Zone zone, Card card, int change)
{
    /* TODO: change one count. */
}

void world_move_all(World *world, int player, Zone from, Zone to)
{
    /* TODO: add each count of one zone to the other, and leave the first empty. */
}
