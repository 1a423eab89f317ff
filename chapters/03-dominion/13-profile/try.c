#include <stdio.h>
#include <time.h>

#include "../players.h"

enum { SCANS = 200000 };

static double seconds_to_scan(const CardList *list, const World *world)
{
    long long cards = 0;
    const clock_t start = clock();
    for (int i = 0; i < SCANS; i++) {
        cards += in_use_count(list, world, 0, ZONE_HAND);
    }
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("a list of %2d finds %lld cards in the hand\n", list->count, cards / SCANS);
    return seconds;
}

int main(void)
{
    const Kingdom kingdom = smithy_kingdom(1);
    Game game;
    game_reset(&game, &kingdom, &(Player){0}, 1, 0);
    deal_start(&game, 0, NULL);
    const CardList every_card = in_use_list(~(CardSet)0);
    const double slow = seconds_to_scan(&every_card, &game.world);
    const double quick = seconds_to_scan(&kingdom.cards, &game.world);
    printf("the short list was %.0f times as fast\n", slow / quick);
    return 0;
}
