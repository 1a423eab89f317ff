/* A block of games is played into a Harvest that no other thread can see. */
#include "dominion/study/simulate.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/progress.h"
#include "dominion/eval/score.h"
#include "dominion/print/rows.h"
#include "dominion/run/batch.h"
#include "dominion/run/loop.h"
#include "dominion/study/pool.h"

enum { ROWS_PER_GAME, ROWS_PER_TURN, ROWS_KINDS };
enum { BLOCKS_PER_WAVE = 8 }; /* for each thread */

typedef struct {
    Trial *trial; /* `play` reads only what `merge` never writes */
    const Simulation *simulation;
    bool is_watched;
    char *prefixes[MOST_VARIANTS]; /* the fields that begin each variant's rows */
    long long first;               /* the game at which the batch begins */
    Buffer kept[ROWS_KINDS];       /* a follower's rows, until it sends them */
    ProgressBar progress;
    atomic_bool cannot_write; /* then the games that are left are skipped */
} Job;

typedef struct {
    long long games;
    Sweep sweep;
    Buffer per_game, per_turn;
    Census censuses[];
} Harvest;

/* One game of one variant, while it is being played. */
typedef struct {
    const Job *job;
    Harvest *harvest;
    Census *census;
    Row row;
    Story story;
    int counted[MOST_PLAYERS][MOST_COUNTS]; /* after their turns */
} Observer;

static void tally_turn(TurnTally *tally, int coins, int points)
{
    sums_add(&tally->coins, coins);
    sums_add(&tally->points, points);
    for (int i = 0; i < PURSE_COUNT; i++) {
        tally->reached[i] += coins >= PURSES[i];
    }
}

static void end_turn(Observer *observer, const Game *game)
{
    const Counts *counts = &observer->job->trial->counts;
    const int player = game->player;
    const int turn = game->seats[player].turns;
    for (int i = 0; i < counts->count; i++) {
        if (counts->items[i].turn == turn) {
            observer->counted[player][i] =
                world_count(&game->world, player, ZONE_OWNED, counts->items[i].card);
        }
    }
    if (observer->job->simulation->by_turn && turn <= CENSUS_TURNS) {
        tally_turn(&observer->census->turns[player][turn - 1], observer->story.coins,
                   score_points(game, player));
    }
    if (observer->job->simulation->per_turn != NULL) {
        rows_add_turn(&observer->harvest->per_turn, &observer->row, game,
                      &observer->story);
    }
}

static void hear(void *context, const Game *game, News news)
{
    Observer *observer = context;
    if (news.kind == NEWS_CLEANUP) {
        end_turn(observer, game);
    } else if (news.kind == NEWS_COINS || observer->job->simulation->per_turn != NULL) {
        trace_note(&observer->story, game, news);
    }
}

static void take_counts(Observer *observer, const Game *game)
{
    const Counts *counts = &observer->job->trial->counts;
    for (int i = 0; i < counts->count; i++) {
        for (int player = 0; player < game->kingdom->players; player++) {
            const Count count = counts->items[i];
            if (count.turn == 0 || count.turn > game->seats[player].turns) {
                observer->counted[player][i] =
                    world_count(&game->world, player, ZONE_OWNED, count.card);
            }
            sums_add(&observer->census->counts[player][i],
                     observer->counted[player][i]);
        }
    }
}

/* Higher is better, so turns count against a variant. A score is in half points. */
static int value_of(const Observer *observer, const Outcome *outcome)
{
    const Trial *trial = observer->job->trial;
    switch (trial->rank) {
    case RANK_SCORE:
        return outcome->finished ? (int)outcome->results[0] - RESULT_LOSS : 0;
    case RANK_TURNS:
        return -(outcome->finished ? outcome->turns : loop_max_turns(&trial->plan) + 1);
    case RANK_COUNT:
        return observer->counted[0][0];
    default:
        return outcome->points[0];
    }
}

static int play_game(Observer *observer, int variant, long long number)
{
    const Job *job = observer->job;
    observer->census = &observer->harvest->censuses[variant];
    observer->row.prefix = job->prefixes[variant];
    observer->row.game = number + 1;
    const Watcher watcher = {job->is_watched ? hear : NULL, observer};
    Game game;
    const Outcome outcome = loop_play(&job->trial->variants[variant]->plan,
                                      (uint64_t)number, watcher, &game);
    summary_add(&observer->census->summary, &outcome);
    observer->census->missed_stacks += game.missed_a_stack;
    take_counts(observer, &game);
    for (int player = 0; job->simulation->per_game != NULL && player < outcome.players;
         player++) {
        rows_add_game(&observer->harvest->per_game, &observer->row, &game, &outcome,
                      player);
    }
    return value_of(observer, &outcome);
}

static void *play(const void *context, Block block)
{
    const Job *job = context;
    const int variants = job->trial->variant_count;
    Harvest *harvest =
        memory_new(1, sizeof *harvest + (size_t)variants * sizeof(Census));
    harvest->games = block.count;
    harvest->sweep = sweep_new(variants);
    Observer observer = {.job = job, .harvest = harvest};
    observer.row.language = job->simulation->language;
    for (int player = 0; player < job->trial->players; player++) {
        observer.row.names[player] = job->trial->strategies[player].name;
    }
    for (long long i = 0; i < block.count && !job->cannot_write; i++) {
        int values[MOST_VARIANTS];
        for (int variant = 0; variant < variants; variant++) {
            values[variant] =
                play_game(&observer, variant, job->first + block.first + i);
        }
        sweep_add(&harvest->sweep, values);
    }
    return harvest;
}

static void pass_on_rows(Job *job, int kind, Buffer *rows)
{
    const Simulation *simulation = job->simulation;
    FILE *stream = kind == ROWS_PER_GAME ? simulation->per_game : simulation->per_turn;
    if (!cluster_leads(&simulation->cluster)) {
        buffer_add_bytes(&job->kept[kind], buffer_text(rows), rows->length);
    } else if (rows->length > 0 &&
               fwrite(rows->bytes, 1, rows->length, stream) < rows->length) {
        job->cannot_write = true;
    }
    buffer_free(rows);
}

static void merge(void *context, void *result)
{
    Job *job = context;
    Trial *trial = job->trial;
    Harvest *harvest = result;
    for (int variant = 0; variant < trial->variant_count; variant++) {
        census_merge(&trial->censuses[variant], &harvest->censuses[variant]);
    }
    sweep_merge(&trial->sweep, &harvest->sweep);
    pass_on_rows(job, ROWS_PER_GAME, &harvest->per_game);
    pass_on_rows(job, ROWS_PER_TURN, &harvest->per_turn);
    progress_add(&job->progress, harvest->games * trial->variant_count);
    sweep_free(&harvest->sweep);
    free(harvest);
}

static bool needs_watching(const Trial *trial, const Simulation *simulation)
{
    bool is_needed = simulation->by_turn || simulation->per_turn != NULL;
    for (int i = 0; i < trial->counts.count; i++) {
        is_needed |= trial->counts.items[i].turn > 0;
    }
    return is_needed;
}

/* A few milliseconds of work: merging then costs nothing, and no core waits for long at
   the end. Rows take room, so with them a block is smaller. */
static long long block_size(const Trial *trial, const Simulation *simulation)
{
    const int games =
        (simulation->per_turn != NULL ? 256 : 2048) / trial->variant_count;
    return games > 16 ? games : 16;
}

static bool has_rows(const Simulation *simulation)
{
    return simulation->per_game != NULL || simulation->per_turn != NULL;
}

static void play_portion(Job *job, long long first, long long count)
{
    const Portion ours = cluster_portion(&job->simulation->cluster, count);
    job->first = first + ours.first;
    batch_run(&(Batch){
        .games = ours.count,
        .block_size = block_size(job->trial, job->simulation),
        .threads = job->simulation->threads,
        .in_order = has_rows(job->simulation),
        .context = job,
        .play = play,
        .merge = merge,
    });
}

static void pool_rows(Job *job, int kind)
{
    const Cluster *cluster = &job->simulation->cluster;
    if (!cluster_leads(cluster)) {
        cluster_send_buffer(cluster, &job->kept[kind]);
        buffer_free(&job->kept[kind]);
        return;
    }
    for (int rank = 1; rank <= cluster->followers; rank++) {
        Buffer rows = cluster_receive_buffer(cluster, rank);
        pass_on_rows(job, kind, &rows);
    }
}

/* Followers must hold their rows until the leader has written those before them, so
   with rows the games are shared out a few at a time. Otherwise there is one wave. */
static void play_in_waves(Job *job)
{
    const Simulation *simulation = job->simulation;
    const Cluster *cluster = &simulation->cluster;
    const long long games = job->trial->games;
    long long wave = games;
    if (cluster->followers > 0 && has_rows(simulation)) {
        wave = block_size(job->trial, simulation) * BLOCKS_PER_WAVE *
               simulation->threads * (cluster->followers + 1);
        cluster_follow(cluster, &wave, sizeof wave);
    }
    bool is_in_vain = false;
    for (long long done = 0; done < games && !is_in_vain; done += wave) {
        play_portion(job, done, games - done < wave ? games - done : wave);
        is_in_vain = job->cannot_write;
        cluster_follow(cluster, &is_in_vain, sizeof is_in_vain);
        pool_rows(job, ROWS_PER_GAME);
        pool_rows(job, ROWS_PER_TURN);
    }
}

void simulate(Trial *trial, const Simulation *simulation)
{
    const int variants = trial->variant_count;
    trial->censuses = memory_new((size_t)variants, sizeof(Census));
    trial->sweep = sweep_new(variants);
    Job job = {.trial = trial,
               .simulation = simulation,
               .is_watched = needs_watching(trial, simulation)};
    for (int variant = 0; variant < variants; variant++) {
        char *label = trial_label(trial, variant);
        job.prefixes[variant] = rows_prefix(trial->title, label);
        free(label);
    }
    progress_start(&job.progress, simulation->progress, "games",
                   trial->games * variants);
    play_in_waves(&job);
    pool_results(trial, &simulation->cluster);
    progress_finish(&job.progress);
    sweep_rank(&trial->sweep, trial->order);
    for (int variant = 0; variant < variants; variant++) {
        free(job.prefixes[variant]);
    }
}

static Estimate in_units(const Trial *trial, Estimate estimate)
{
    return estimate_scaled(estimate, trial->rank == RANK_SCORE ? 0.5 : 1);
}

Estimate simulate_measure(const Trial *trial, int variant)
{
    const Sweep *sweep = &trial->sweep;
    const Sums sums = {
        .count = sweep->games,
        .total = (trial->rank == RANK_TURNS ? -1 : 1) * sweep->totals[variant],
        .squares = sweep->products[variant * sweep->variants + variant],
    };
    return in_units(trial, sums_estimate(&sums));
}

Estimate simulate_lead(const Trial *trial, int a, int b)
{
    return in_units(trial, sweep_lead(&trial->sweep, a, b));
}
