#include "dominion/data/world.h"

void world_clear(World *world)
{
    *world = (World){0};
}

int world_supply(const World *world, Card card)
{
    return world->supply[card];
}

void world_set_supply(World *world, Card card, int count)
{
    world->supply[card] = (uint8_t)count;
    if (count > 0) {
        world->stocked |= set_of(card);
    } else {
        world->stocked &= ~set_of(card);
    }
}

CardSet world_stocked(const World *world)
{
    return world->stocked;
}

int world_count(const World *world, int player, Zone zone, Card card)
{
    return world->counts[zone][player][card];
}

void world_add(World *world, int player, Zone zone, Card card, int change)
{
    world->counts[zone][player][card] += change;
}

void world_move_all(World *world, int player, Zone from, Zone to)
{
#pragma GCC unroll 4
    for (Card card = 0; card < CARD_LIMIT; card++) {
        world->counts[to][player][card] += world->counts[from][player][card];
        world->counts[from][player][card] = 0;
    }
}
