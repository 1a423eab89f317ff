#include <stdio.h>

#include "../players.h"
#include "dominion/run/loop.h"
#include "dominion/run/summary.h"

int main(void)
{
    Strategy strategy = strategy_from(BIG_MONEY);
    Bot bot = {.strategy = &strategy};
    const Kingdom kingdom = smithy_kingdom(1);
    const Plan plan = {.kingdom = &kingdom,
                       .players = {bot_player(&bot)},
                       .goal_card = PROVINCE,
                       .goal_copies = 4};
    Summary summary = {0};
    for (int number = 0, next = 10; number < 10000; number++) {
        Game game;
        const Outcome outcome = loop_play(&plan, number, (Watcher){0}, &game);
        summary_add(&summary, &outcome);
        if (number + 1 == next) {
            const Estimate turns = summary_turns(&summary);
            printf("%5d games: mean %.2f, between %.2f and %.2f; median %d\n", next,
                   turns.mean, turns.ci95[0], turns.ci95[1], summary_median(&summary));
            next *= 10;
        }
    }
    strategy_free(&strategy);
    return 0;
}
