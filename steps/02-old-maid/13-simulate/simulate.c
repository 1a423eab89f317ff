/* Lesson:   chapters/02-old-maid/13-simulate/README.md
   Contract: solutions/old-maid/simulate.h */
#include "old-maid/simulate.h"

#include "old-maid/deck.h"
#include "old-maid/eval.h"

void simulate_game(const Deal *deal, Random *random, Tally *tally)
{
    /* TODO: play without a word, counting the draws. Then add to the tally. */
}

Tally simulate_games(int seats, uint64_t seed, long long first, long long count)
{
    /* TODO: for each game, make its generator, shuffle, deal and play. */
    return (Tally){.seats = seats};
}

double tally_share(const Tally *tally, int seat)
{
    /* TODO: divide, and keep the fraction. */
    return 0;
}

double tally_excess(const Tally *tally, int seat)
{
    /* TODO: in a fair game of four, each seat would lose a quarter. */
    return 0;
}
