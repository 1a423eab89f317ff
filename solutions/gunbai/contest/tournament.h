/* A tournament: rounds of games, and the standings after them. */
#ifndef GUNBAI_TOURNAMENT_H
#define GUNBAI_TOURNAMENT_H

#include "common/cluster.h"
#include "gunbai/contest/entries.h"

typedef enum {
    SYSTEM_ROUNDS, /* the contest's: neighbours in the ranking share a table */
    SYSTEM_ALL,    /* in each round, every four meet */
    SYSTEM_COUNT
} System;

/* Their names, and then NULL. */
extern const char *const system_names[SYSTEM_COUNT + 1];

typedef struct {
    System system;
    int rounds;
    int rotations; /* games for each table: TEAMS, or 1 */
} Schedule;

typedef struct {
    const Entries *entries;
    Schedule schedule;
    Series series;
    Contender *contenders; /* these two are in step with the entries' scripts */
    Standing *standings;
    int *ranking; /* best first */
    int *seeding; /* the ranking before the round that is being played, or was last */
    Sums turns;
    void (*observe)(void *context,
                    const Outcome *outcome); /* sees each game, in order */
    void *context;
} Tournament;

/* How many scripts it takes to fill the tables. */
int schedule_seats(Schedule schedule, int entrants);

/* How many games a round has. */
int64_t schedule_round_games(Schedule schedule, int seats);

/* `series` gives the terms of the games. The entries, on loan, must fill the tables. */
Tournament *tournament_new(const Entries *entries, Schedule schedule, Series series);
void tournament_free(Tournament *tournament);

/* Every process of the cluster plays, but only the leader keeps the standings. */
void tournament_play(Tournament *tournament, const Cluster *cluster);

/* Plays a game of the last round again, with a record that the caller must free. */
Outcome tournament_replay(const Tournament *tournament, int64_t game);

#endif
