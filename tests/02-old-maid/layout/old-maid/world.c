#include "old-maid/world.h"

static const Seat *walk(const Seat *seat, int steps)
{
    return steps == 0 ? seat : walk(seat->next, steps - 1);
}

static int distance(const Seat *from, const Seat *to)
{
    return from == to ? 0 : 1 + distance(from->next, to);
}

World world_new(const Seat *seat)
{
    World world = {.anchor = seat, .size = ring_length(seat)};
    for (int i = 0; i < world.size; i++) {
        world.held[i] = hand_empty();
    }
    return world;
}

World world_with_hand(const World *world, int seat, Hand hand)
{
    World copy = *world;
    copy.held[copy.size - 1 - seat] = hand;
    return copy;
}

World world_with_roles(const World *world, const Seat *drawer, const Seat *giver)
{
    World copy = *world;
    copy.to_drawer = distance(copy.anchor, drawer);
    copy.to_giver = distance(copy.anchor, giver);
    return copy;
}

World world_with_turn(const World *world, Turn turn)
{
    World copy = *world;
    copy.news = turn;
    return copy;
}

int world_seat_count(const World *world)
{
    return world->size;
}

Hand world_hand(const World *world, int seat)
{
    return world->held[world->size - 1 - seat];
}

const Seat *world_drawer(const World *world)
{
    return walk(world->anchor, world->to_drawer);
}

const Seat *world_giver(const World *world)
{
    return walk(world->anchor, world->to_giver);
}

Turn world_last_turn(const World *world)
{
    return world->news;
}
