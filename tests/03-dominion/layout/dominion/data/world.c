#include "dominion/data/world.h"

#include <string.h>

void world_clear(World *world)
{
    memset(world, 0, sizeof *world);
}

int world_supply(const World *world, Card card)
{
    return world->by_card[card].unsold;
}

void world_set_supply(World *world, Card card, int count)
{
    world->by_card[card].unsold = (short)count;
}

CardSet world_stocked(const World *world)
{
    CardSet cards = 0;
    for (Card card = 0; card < CARD_LIMIT; card++) {
        cards |= world_supply(world, card) > 0 ? set_of(card) : 0;
    }
    return cards;
}

int world_count(const World *world, int player, Zone zone, Card card)
{
    return world->by_card[card].lying[zone][player];
}

void world_add(World *world, int player, Zone zone, Card card, int change)
{
    world->by_card[card].lying[zone][player] += change;
}

void world_move_all(World *world, int player, Zone from, Zone to)
{
    for (Card card = 0; card < CARD_LIMIT; card++) {
        const int copies = world_count(world, player, from, card);
        world_add(world, player, from, card, -copies);
        world_add(world, player, to, card, copies);
    }
}
