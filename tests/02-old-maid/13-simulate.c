#include "02-old-maid/tables.h"
#include "old-maid/deck.h"
#include "old-maid/eval.h"
#include "old-maid/simulate.h"

STEP_SUITE(simulate);

static const char *tally_text(const Tally *tally)
{
    const char *losses = shown("%lld", tally->losses[0]);
    for (int seat = 1; seat < tally->seats && seat < MOST_SEATS; seat++) {
        losses = shown("%s %lld", losses, tally->losses[seat]);
    }
    return shown("{seats %d, games %lld, losses %s, draws %lld in %lld sums_add}",
                 tally->seats, tally->games, losses, (long long)tally->draws.total,
                 tally->draws.count);
}

static void rehearse(const Deal *deal, Random *random, Tally *tally)
{
    Seat seats[MOST_SEATS];
    ring_link(seats, deal->seats);
    World world = world_start(deal, seats);
    int draws = 0;
    for (; !world_is_over(&world); draws++) {
        const int count = hand_count(world_hand(&world, world_giver(&world)->number));
        world = world_go(deck_pick(count, random), &world);
    }
    sums_add(&tally->draws, draws);
    tally->losses[world_loser(&world)]++;
    tally->games++;
}

Test(simulate, a_game_is_added_to_the_tally)
{
    const char *const deals[] = {"[H:3][J:0] | [S:3] | -", "- | [H:3][S:3] | [J:0]",
                                 "[H:3][D:9] | [J:0][S:3] | [C:9]"};
    Tally tally = {.seats = 3};
    Tally expected = tally;
    Random random = {.state = 13};
    Random twin = random;
    for (int game = 0; game < 30; game++) {
        const Deal deal = deal_of(deals[game % 3]);
        trying("simulate_game(%s), on the tally %s,", deal_text(&deal),
               tally_text(&tally));
        simulate_game(&deal, &random, &tally);
        rehearse(&deal, &twin, &expected);
        expect_same(tally_text(&expected), tally_text(&tally));
        expect_that(random.state == twin.state, "should call deck_pick once a draw");
    }
}

static void simulates(int seats, int seed, long long first, long long count)
{
    Tally expected = {.seats = seats};
    for (long long i = 0; i < count; i++) {
        Random random = random_stream((uint64_t)seed, (uint64_t)(first + i));
        const Deal deal = deal_out(deck_shuffled(deck_new(), &random), seats);
        rehearse(&deal, &random, &expected);
    }
    trying("simulate_games(%d, %d, %lld, %lld)", seats, seed, first, count);
    const Tally tally = simulate_games(seats, (uint64_t)seed, first, count);
    advise(first > INT32_MAX ? "A game's number may be too large for an int." : NULL);
    expect_same(tally_text(&expected), tally_text(&tally));
}

Test(simulate, each_game_has_luck_of_its_own)
{
    simulates(2, 1, 0, 1);
    simulates(4, 1, 0, 0);
    for (int seats = FEWEST_SEATS; seats <= MOST_SEATS; seats++) {
        simulates(seats, any_between(1, 1000), any_between(0, 1000), 8);
    }
    simulates(3, 1, 5000000000, 8);
}

Test(simulate, a_share_keeps_its_fraction)
{
    const Tally tallies[] = {
        {.seats = 4, .games = 8, .losses = {3, 1, 0, 4}},
        {.seats = 3, .games = 7, .losses = {0, 7, 0}},
        {.seats = 2, .games = 9000000001, .losses = {3000000000, 6000000001}},
    };
    for (const Tally *tally = tallies; tally < tallies + 3; tally++) {
        for (int seat = 0; seat < tally->seats; seat++) {
            const double share = (double)tally->losses[seat] / (double)tally->games;
            const char *which = shown("%lld losses in %lld games of %d",
                                      tally->losses[seat], tally->games, tally->seats);
            trying("tally_share, for %s,", which);
            expect_near(share, tally_share(tally, seat), 1e-12);
            trying("tally_excess, for %s,", which);
            expect_near(share - 1.0 / tally->seats, tally_excess(tally, seat), 1e-12);
        }
    }
}
