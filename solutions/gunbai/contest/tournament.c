#include "gunbai/contest/tournament.h"

#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "gunbai/contest/sharing.h"

const char *const system_names[SYSTEM_COUNT + 1] = {"rounds", "all", NULL};

/* The ways to choose k things from n. */
static int64_t choose(int n, int k)
{
    int64_t ways = 1;
    for (int i = 0; i < k; i++) {
        ways = ways * (n - i) / (i + 1);
    }
    return ways;
}

int schedule_seats(Schedule schedule, int entrants)
{
    if (entrants < TEAMS) {
        return TEAMS;
    }
    return schedule.system == SYSTEM_ALL ? entrants
                                         : (entrants + TEAMS - 1) / TEAMS * TEAMS;
}

int64_t schedule_round_games(Schedule schedule, int seats)
{
    const int64_t tables =
        schedule.system == SYSTEM_ALL ? choose(seats, TEAMS) : seats / TEAMS;
    return tables * schedule.rotations;
}

/* Set number `index` of all the sets of four, found without listing those before it. */
static void find_four(int64_t index, int count, int four[TEAMS])
{
    int largest = count;
    for (int size = TEAMS; size > 0; size--) {
        do {
            largest--;
        } while (choose(largest, size) > index);
        index -= choose(largest, size);
        four[size - 1] = largest;
    }
}

static Seating seat(const void *context, int64_t game)
{
    const Tournament *tournament = context;
    const Schedule schedule = tournament->schedule;
    const int count = tournament->entries->count;
    const int64_t in_round = game % schedule_round_games(schedule, count);
    if (schedule.system == SYSTEM_ROUNDS) {
        return contest_seating(tournament->seeding, count, schedule.rotations,
                               (int)in_round);
    }
    int four[TEAMS];
    find_four(in_round / schedule.rotations, count, four);
    return contest_seating(four, TEAMS, schedule.rotations,
                           (int)(in_round % schedule.rotations));
}

static void collect(void *context, Outcome *outcome)
{
    Tournament *tournament = context;
    sums_add(&tournament->turns, outcome->turns);
    for (int at = 0; at < TEAMS; at++) {
        standing_add(&tournament->standings[outcome->seating.of[at]], outcome, at);
    }
    if (tournament->observe != NULL) {
        tournament->observe(tournament->context, outcome);
    }
}

Tournament *tournament_new(const Entries *entries, Schedule schedule, Series series)
{
    const size_t count = (size_t)entries->count;
    Tournament *tournament = memory_new(1, sizeof(Tournament));
    *tournament = (Tournament){
        .entries = entries,
        .schedule = schedule,
        .series = series,
        .contenders = memory_new(count, sizeof(Contender)),
        .standings = memory_new(count, sizeof(Standing)),
        .ranking = memory_new(count, sizeof(int)),
        .seeding = memory_new(count, sizeof(int)),
    };
    for (int i = 0; i < entries->count; i++) {
        const Script *script = &entries->scripts[i];
        tournament->contenders[i] = (Contender){script->name, script->program};
        tournament->ranking[i] = i;
    }
    tournament->series.contenders = tournament->contenders;
    tournament->series.seat = seat;
    tournament->series.collect = collect;
    tournament->series.context = tournament;
    return tournament;
}

void tournament_free(Tournament *tournament)
{
    free(tournament->contenders);
    free(tournament->standings);
    free(tournament->ranking);
    free(tournament->seeding);
    free(tournament);
}

void tournament_play(Tournament *tournament, const Cluster *cluster)
{
    const Schedule schedule = tournament->schedule;
    const int count = tournament->entries->count;
    const int64_t games = schedule_round_games(schedule, count);
    cluster_follow(cluster, &tournament->series.start, sizeof tournament->series.start);
    /* Where the seats do not depend on the ranking, no round need wait for another. */
    const int together = schedule.system == SYSTEM_ALL ? schedule.rounds : 1;
    Series series = tournament->series;
    series.arenas = series_arenas_new(&series);
    for (int round = 0; round < schedule.rounds; round += together) {
        memcpy(tournament->seeding, tournament->ranking, (size_t)count * sizeof(int));
        sharing_play(cluster, &series, round * games, together * games);
        contest_rank(tournament->ranking, count, tournament->standings);
        cluster_follow(cluster, tournament->ranking, (size_t)count * sizeof(int));
    }
    series_arenas_free(&series, series.arenas);
}

Outcome tournament_replay(const Tournament *tournament, int64_t game)
{
    Series series = tournament->series;
    series.keeps_records = true;
    Arena arena = player_arena(series.megabytes);
    const Outcome outcome = series_play_game(&series, game, &arena);
    arena_free(&arena);
    return outcome;
}
