#include "old-maid/eval.h"

/* `seat` itself if it holds cards, or else the first after it that does. */
static const Seat *live_from(const Seat *seat, const World *world)
{
    while (hand_count(world_hand(world, seat->number)) == 0) {
        seat = seat->next;
    }
    return seat;
}

static World with_drawer_from(const Seat *seat, const World *world)
{
    const Seat *drawer = live_from(seat, world);
    const Seat *giver = live_from(drawer->next, world);
    return world_with_roles(world, drawer, giver);
}

World world_start(const Deal *deal, const Seat *first)
{
    World world = world_new(first);
    for (int seat = 0; seat < deal->seats; seat++) {
        Hand pairs;
        world = world_with_hand(&world, seat, pairs_discard(deal->hands[seat], &pairs));
    }
    return with_drawer_from(first, &world);
}

World world_go(int position, const World *world)
{
    const int drawer = world_drawer(world)->number;
    const int giver = world_giver(world)->number;
    const Hand offered = world_hand(world, giver);
    const Card card = hand_card(offered, position);

    Hand pair;
    const Hand kept = pairs_discard(hand_with(world_hand(world, drawer), card), &pair);
    const Turn turn = {.giver = giver, .drawer = drawer, .card = card, .pair = pair};

    const World given = world_with_hand(world, giver, hand_without(offered, position));
    const World taken = world_with_hand(&given, drawer, kept);
    const World recorded = world_with_turn(&taken, turn);
    return with_drawer_from(world_drawer(world)->next, &recorded);
}

bool world_is_over(const World *world)
{
    return world_drawer(world) == world_giver(world);
}

int world_loser(const World *world)
{
    return world_drawer(world)->number;
}
