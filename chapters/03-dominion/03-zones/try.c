#include <stdio.h>

#include "dominion/eval/deal.h"

int main(void)
{
    const Catalog catalog = catalog_standard();
    const Kingdom kingdom = kingdom_new(&catalog, 1, 0);
    Game game;
    game_reset(&game, &kingdom, &(Player){0}, 1, 0);
    deal_start(&game, 0, NULL);
    for (int turn = 1; turn <= 5; turn++) {
        printf("turn %d: %d Copper, %d Silver, %d Estate; deck %2d, discard pile %2d\n",
               turn, world_count(&game.world, 0, ZONE_HAND, COPPER),
               world_count(&game.world, 0, ZONE_HAND, SILVER),
               world_count(&game.world, 0, ZONE_HAND, ESTATE), game.seats[0].deck.count,
               game_zone_size(&game, 0, ZONE_DISCARD));
        zones_gain(&game, 0, SILVER, ZONE_DISCARD);
        world_move_all(&game.world, 0, ZONE_HAND, ZONE_DISCARD);
        zones_draw(&game, 0, 5);
    }
    return 0;
}
