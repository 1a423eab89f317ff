#include <stdio.h>

#include "../players.h"
#include "common/memory.h"
#include "dominion/run/batch.h"
#include "dominion/run/loop.h"
#include "dominion/run/summary.h"

typedef struct {
    Plan plan;
    Summary total;
} Job;

static void *play(const void *context, Block block)
{
    const Job *job = context;
    Summary *summary = memory_new(1, sizeof *summary);
    for (long long i = 0; i < block.count; i++) {
        Game game;
        const Outcome outcome =
            loop_play(&job->plan, block.first + i, (Watcher){0}, &game);
        summary_add(summary, &outcome);
    }
    return summary;
}

static void merge(void *context, void *result)
{
    Job *job = context;
    summary_merge(&job->total, result);
    free(result);
}

int main(void)
{
    Strategy strategies[] = {strategy_from(ONE_SMITHY), strategy_from(BIG_MONEY)};
    Bot bots[] = {{.strategy = &strategies[0]}, {.strategy = &strategies[1]}};
    const Kingdom kingdom = smithy_kingdom(2);
    for (int threads = 1; threads <= 4; threads *= 2) {
        Job job = {.plan = {.kingdom = &kingdom,
                            .players = {bot_player(&bots[0]), bot_player(&bots[1])}}};
        batch_run(&(Batch){.games = 2000,
                           .block_size = 64,
                           .threads = threads,
                           .context = &job,
                           .play = play,
                           .merge = merge});
        printf("threads %d: %lld games, mean turns %.15f\n", threads, job.total.games,
               summary_turns(&job.total).mean);
    }
    strategy_free(&strategies[0]);
    strategy_free(&strategies[1]);
    return 0;
}
