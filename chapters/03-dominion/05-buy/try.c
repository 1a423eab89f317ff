#include <stdio.h>

#include "dominion/eval/buy.h"

static void show(const Game *game)
{
    printf("coins %d, Coffers %d, Buys %d:", game->turn.coins, game->seats[0].coffers,
           game->turn.buys);
    for (CardSet rest = buy_options(game); rest != 0; rest = set_rest(rest)) {
        printf(" %s", game_card(game, set_first(rest))->name);
    }
    printf("\n");
}

int main(void)
{
    const Catalog catalog = catalog_standard();
    const Kingdom kingdom = kingdom_new(&catalog, 1, set_of(BORROW) | set_of(FAIR));
    Game game;
    game_reset(&game, &kingdom, &(Player){0}, 1, 0);
    game.turn.coins = 3;
    game.turn.buys = 2;
    game.seats[0].coffers = 2;
    show(&game);
    const Card wanted[] = {BORROW, DUCHY, NO_CARD};
    for (int i = 0; i < 3; i++) {
        printf("  buy %s\n", game_card(&game, wanted[i])->name);
        buy_make(&game, wanted[i], 0);
        show(&game);
    }
    return 0;
}
