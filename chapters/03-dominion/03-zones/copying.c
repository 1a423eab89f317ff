/* What it costs to copy a Game before each change. */
#include <stdio.h>
#include <time.h>

#include "dominion/eval/deal.h"

enum { MOVES = 200000 };

static void play_a_copper(Game *game)
{
    zones_move(game, 0, COPPER, ZONE_HAND, ZONE_PLAY);
    zones_move(game, 0, COPPER, ZONE_PLAY, ZONE_HAND);
}

static Game with_a_copper_played(Game game)
{
    play_a_copper(&game);
    return game;
}

int main(void)
{
    const Catalog catalog = catalog_standard();
    const Kingdom kingdom = kingdom_new(&catalog, 1, 0);
    Game game;
    game_reset(&game, &kingdom, &(Player){0}, 1, 0);
    deal_start(&game, 0, NULL);

    const clock_t start = clock();
    for (int i = 0; i < MOVES; i++) {
        play_a_copper(&game);
    }
    const clock_t middle = clock();
    for (int i = 0; i < MOVES; i++) {
        game = with_a_copper_played(game);
    }
    printf("A Game is %zu bytes. Copying it made a move %.0f times slower.\n",
           sizeof game, (double)(clock() - middle) / (double)(middle - start + 1));
    return 0;
}
