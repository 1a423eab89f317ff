#include "old-maid/simulate.h"

#include "old-maid/deck.h"
#include "old-maid/eval.h"

void simulate_game(const Deal *deal, Random *random, Tally *tally)
{
    Seat seats[MOST_SEATS];
    ring_link(seats, deal->seats);
    World world = world_start(deal, &seats[0]);
    int draws = 0;
    while (!world_is_over(&world)) {
        const Hand offered = world_hand(&world, world_giver(&world)->number);
        world = world_go(deck_pick(hand_count(offered), random), &world);
        draws++;
    }
    tally->games++;
    tally->losses[world_loser(&world)]++;
    sums_add(&tally->draws, draws);
}

Tally simulate_games(int seats, uint64_t seed, long long first, long long count)
{
    const Hand deck = deck_new();
    Tally tally = {.seats = seats};
    for (long long game = first; game < first + count; game++) {
        Random random = random_stream(seed, game);
        const Deal deal = deal_out(deck_shuffled(deck, &random), seats);
        simulate_game(&deal, &random, &tally);
    }
    return tally;
}

double tally_share(const Tally *tally, int seat)
{
    return (double)tally->losses[seat] / tally->games;
}

double tally_excess(const Tally *tally, int seat)
{
    return tally_share(tally, seat) - 1.0 / tally->seats;
}
