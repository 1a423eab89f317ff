#include "old-maid/world.h"

World world_new(const Seat *seat)
{
    World world = {.drawer = seat, .giver = seat};
    for (int i = 0; i < MOST_SEATS; i++) {
        world.hands[i] = hand_empty();
    }
    return world;
}

World world_with_hand(const World *world, int seat, Hand hand)
{
    World copy = *world;
    copy.hands[seat] = hand;
    return copy;
}

World world_with_roles(const World *world, const Seat *drawer, const Seat *giver)
{
    World copy = *world;
    copy.drawer = drawer;
    copy.giver = giver;
    return copy;
}

World world_with_turn(const World *world, Turn turn)
{
    World copy = *world;
    copy.last_turn = turn;
    return copy;
}

int world_seat_count(const World *world)
{
    return ring_length(world->drawer);
}

Hand world_hand(const World *world, int seat)
{
    return world->hands[seat];
}

const Seat *world_drawer(const World *world)
{
    return world->drawer;
}

const Seat *world_giver(const World *world)
{
    return world->giver;
}

Turn world_last_turn(const World *world)
{
    return world->last_turn;
}
