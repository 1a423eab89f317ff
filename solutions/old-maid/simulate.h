/* Games that nobody watches, and what they add up to. */
#ifndef OLD_MAID_SIMULATE_H
#define OLD_MAID_SIMULATE_H

#include <stdint.h>

#include "common/random.h"
#include "common/stats.h"
#include "old-maid/pairs.h"

/* `Tally tally = {.seats = 4};` has seen no games yet. */
typedef struct {
    int seats;
    long long games;
    long long losses[MOST_SEATS]; /* by seat */
    Sums draws;                   /* each game's number of draws, given to sums_add */
} Tally;

/* Plays `deal` to its end and adds the game to `*tally`. Each position is one call of
   deck_pick. No hand is shuffled, since a fair pick leaves nothing for that to do. */
void simulate_game(const Deal *deal, Random *random, Tally *tally);

/* The tally of `count` games, numbered from `first`. All the luck of game number i
   comes from random_stream(seed, i): first to shuffle a new deck, and then to play. */
Tally simulate_games(int seats, uint64_t seed, long long first, long long count);

/* The share of the games that `seat` lost, from 0 to 1. There has been at least one. */
double tally_share(const Tally *tally, int seat);

/* That share, less the share that every seat would have in a fair game. */
double tally_excess(const Tally *tally, int seat);

#endif
