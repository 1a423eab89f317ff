#include <stdio.h>

#include "../players.h"
#include "dominion/run/loop.h"
#include "dominion/run/sweep.h"

enum { VARIANTS = 4 };

int main(void)
{
    Strategy strategies[VARIANTS];
    for (int most = 0; most < VARIANTS; most++) {
        char text[100];
        snprintf(
            text, sizeof text,
            "buy Province\n buy Gold\n buy Smithy if count(Smithy) < %d\n buy Silver",
            most);
        strategies[most] = strategy_from(text);
    }
    const Kingdom kingdom = smithy_kingdom(1);
    Sweep sweep = sweep_new(VARIANTS);
    for (int number = 0; number < 1000; number++) {
        int values[VARIANTS];
        for (int most = 0; most < VARIANTS; most++) {
            Bot bot = {.strategy = &strategies[most]};
            const Plan plan = {.kingdom = &kingdom,
                               .players = {bot_player(&bot)},
                               .goal_card = PROVINCE,
                               .goal_copies = 4};
            Game game;
            values[most] = -loop_play(&plan, number, (Watcher){0}, &game).turns;
        }
        sweep_add(&sweep, values);
    }
    int order[VARIANTS] = {0};
    sweep_rank(&sweep, order);
    for (int place = 0; place < VARIANTS; place++) {
        const Estimate behind = sweep_lead(&sweep, order[0], order[place]);
        printf("Smithies up to %d: %.2f turns behind the best (%.2f to %.2f)\n",
               order[place], behind.mean, behind.ci95[0], behind.ci95[1]);
        strategy_free(&strategies[place]);
    }
    sweep_free(&sweep);
    return 0;
}
