#include <stdio.h>

#include "old-maid/check.h"
#include "old-maid/deck.h"
#include "old-maid/eval.h"

/* An eval with a rare bug: it drops the joker when that is a hand's seventh card. */
static World faulty_go(int position, const World *world)
{
    const World next = world_go(position, world);
    const int drawer = world_drawer(world)->number;
    const Hand hand = world_hand(&next, drawer);
    if (hand_count(hand) == 7 && card_is_joker(hand_card(hand, 6))) {
        return world_with_hand(&next, drawer, hand_without(hand, 6));
    }
    return next;
}

static bool check_game(int seed)
{
    Random random = {.state = seed};
    const Deal deal = deal_out(deck_shuffled(deck_new(), &random), 5);
    Seat seats[MOST_SEATS];
    ring_link(seats, deal.seats);
    World world = world_start(&deal, &seats[0]);
    for (int draw = 1; draw <= 10; draw++) {
        const Hand offered = world_hand(&world, world_giver(&world)->number);
        const World next = faulty_go(deck_pick(hand_count(offered), &random), &world);
        Problem problem;
        if (!check_draw(&world, &next, &problem)) {
            printf("Seed %d, draw %d: %s.\n", seed, draw, problem.cause);
            return false;
        }
        world = next;
    }
    return true;
}

int main(void)
{
    for (int seed = 1; seed <= 100; seed++) {
        if (!check_game(seed)) {
            return 0;
        }
    }
    printf("The first ten draws of a hundred games, and nothing found.\n");
    return 0;
}
