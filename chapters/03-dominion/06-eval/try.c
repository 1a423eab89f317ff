#include <stdio.h>

#include "dominion/eval/deal.h"
#include "dominion/eval/eval.h"

/* A whole strategy: the first of these three that is on offer. */
static Card big_money(void *context, const Game *game, const Question *question)
{
    const Card wanted[] = {PROVINCE, GOLD, SILVER};
    for (int i = 0; i < 3; i++) {
        if (set_has(question->options, wanted[i])) {
            return wanted[i];
        }
    }
    return NO_CARD;
}

int main(void)
{
    const Catalog catalog = catalog_standard();
    const Kingdom kingdom = kingdom_new(&catalog, 1, 0);
    Game game;
    game_reset(&game, &kingdom, &(Player){.choose = big_money}, 1, 0);
    deal_start(&game, 0, NULL);
    printf("Provinces, turn by turn:");
    for (int turn = 0; turn < 40 && !eval_is_over(&game); turn++) {
        game = eval_go(game);
        printf(" %d", world_count(&game.world, 0, ZONE_OWNED, PROVINCE));
    }
    printf("\n");
    return 0;
}
