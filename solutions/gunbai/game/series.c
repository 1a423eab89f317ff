#include "gunbai/game/series.h"

#include <stdlib.h>

#include "common/memory.h"

/* Threads wait for each other at the end of a block. Records take room, so with them
   the blocks are shorter. */
enum { GAMES_PER_THREAD = 128, RECORDS_PER_THREAD = 8 };

Position *series_position(const Series *series, int64_t game)
{
    const int32_t start = luck_start_of_game(series->start, (uint64_t)game);
    if (series->position == NULL) {
        return position_new(series->setup, start);
    }
    Position *position = position_clone(series->position);
    if (game > 0) {
        position->luck = luck_at(start, 0);
    }
    return position;
}

Outcome series_play_game(const Series *series, int64_t game, Arena *arena)
{
    Outcome outcome = {.game = game, .seating = series->seat(series->context, game)};
    Match match = {.position = series_position(series, game)};
    const World *world = match.position->world;
    Player *players[TEAMS];
    const char *names[TEAMS];
    for (int seat = 0; seat < TEAMS; seat++) {
        const Contender *contender = &series->contenders[outcome.seating.of[seat]];
        players[seat] = player_new(contender->program, arena, !series->keeps_output);
        match.teams[seat] = player_team(players[seat]);
        names[seat] = contender->name;
    }
    match.referee = referee_new(world_board(world));
    match.record = series->keeps_records ? record_new(match.position, names) : NULL;

    const int first_turn = world_progress(world).turn;
    match_play(&match);
    outcome.turns = world_progress(world).turn - first_turn;
    outcome.record = match.record;
    for (int seat = 0; seat < TEAMS; seat++) {
        outcome.scores[seat] = score_of(world, seat);
        outcome.tallies[seat] = players[seat]->tally;
        player_free(players[seat]);
    }
    referee_free(match.referee);
    position_free(match.position);
    return outcome;
}

static void play_block(const Series *series, int64_t first, int count,
                       Outcome *outcomes)
{
#pragma omp parallel num_threads(series->threads < count ? series->threads : count)
    {
        Arena arena = player_arena(series->megabytes);
#pragma omp for schedule(dynamic)
        for (int i = 0; i < count; i++) {
            outcomes[i] = series_play_game(series, first + i, &arena);
        }
        arena_free(&arena);
    }
}

void series_play(const Series *series, int64_t first, int64_t count)
{
    const int block = series->threads *
                      (series->keeps_records ? RECORDS_PER_THREAD : GAMES_PER_THREAD);
    Outcome *outcomes = memory_new((size_t)block, sizeof(Outcome));
    for (int64_t done = 0; done < count; done += block) {
        const int size = count - done < block ? (int)(count - done) : block;
        play_block(series, first + done, size, outcomes);
        for (int i = 0; i < size; i++) {
            series->collect(series->context, &outcomes[i]);
            record_free(outcomes[i].record);
        }
    }
    free(outcomes);
}
