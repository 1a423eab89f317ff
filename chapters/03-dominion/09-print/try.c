#include "dominion/eval/eval.h"
#include "dominion/print/trace.h"
#include "dominion/strategy/bot.h"

int main(void)
{
    Strategy strategy = {0};
    const Card wanted[] = {PROVINCE, MINE, SILVER};
    for (int i = 0; i < 3; i++) {
        rules_add(&strategy.wishes[ASK_BUY], (Rule){.card = wanted[i]});
    }
    Bot bot = {.strategy = &strategy};
    const Player player = bot_player(&bot);
    const Catalog catalog = catalog_standard();
    const Kingdom kingdom = kingdom_new(&catalog, 1, set_of(MINE));
    Game game;
    game_reset(&game, &kingdom, &player, 1, 0);
    const Deal five_two = {.stack_count = 1, .stacks = {deal_opening(5)}};
    deal_start(&game, 0, &five_two);

    Trace trace = {.out = stdout, .language = ENGLISH};
    game.watcher = trace_watcher(&trace);
    for (int turn = 0; turn < 8; turn++) {
        eval_turn(&game);
    }
    strategy_free(&strategy);
    return 0;
}
