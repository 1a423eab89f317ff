#include <stdio.h>

#include "dominion/eval/deal.h"
#include "dominion/eval/effects.h"

static Card first_option(void *context, const Game *game, const Question *question)
{
    return set_first(question->options);
}

int main(void)
{
    const Card cards[] = {VILLAGE, MONEYLENDER, WITCH, COUNCIL_ROOM};
    const Catalog catalog = catalog_standard();
    const Kingdom kingdom = kingdom_new(&catalog, 2, 0);
    const Player players[] = {{.choose = first_option}, {.choose = first_option}};
    Game game;
    game_reset(&game, &kingdom, players, 1, 0);
    deal_start(&game, 0, NULL);
    deal_start(&game, 1, NULL);
    for (int i = 0; i < 4; i++) {
        effects_resolve(&game, cards[i]);
        printf("%-12s  hand %d, coins %d; the other has a hand of %d, and %d Curse\n",
               catalog.cards[cards[i]].name, game_zone_size(&game, 0, ZONE_HAND),
               game.turn.coins, game_zone_size(&game, 1, ZONE_HAND),
               world_count(&game.world, 1, ZONE_OWNED, CURSE));
    }
    return 0;
}
