#include <stdio.h>

#include "../players.h"
#include "dominion/run/loop.h"

int main(void)
{
    Strategy strategy = strategy_from(BIG_MONEY);
    Bot bot = {.strategy = &strategy};
    const Kingdom kingdom = smithy_kingdom(1);
    const Deal five_two = {.stack_count = 1, .stacks = {deal_opening(5)}};
    const Plan plan = {
        .kingdom = &kingdom,
        .players = {bot_player(&bot)},
        .deals = {&five_two},
        .goal_card = PROVINCE,
        .goal_copies = 4,
        .max_turns = 18,
    };
    for (int number = 0; number < 6; number++) {
        Game game;
        const Outcome outcome = loop_play(&plan, number, (Watcher){0}, &game);
        printf("game %d: %s after %d turns\n", number,
               outcome.finished ? "four Provinces" : "unfinished", outcome.turns);
    }
    strategy_free(&strategy);
    return 0;
}
