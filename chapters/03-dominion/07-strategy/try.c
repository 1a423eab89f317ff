#include <stdio.h>

#include "dominion/strategy/rules.h"

int main(void)
{
    const Quantity provinces = {.measure = MEASURE_SUPPLY, .card = PROVINCE};
    Condition *is_late = condition_join(OPERATOR_AT_MOST, condition_quantity(provinces),
                                        condition_number(4));
    Rules rules = {0};
    rules_add(&rules, (Rule){.card = PROVINCE});
    rules_add(&rules, (Rule){.card = DUCHY, .condition = is_late});
    rules_add(&rules, (Rule){.card = GOLD});
    rules_add(&rules, (Rule){.card = SILVER});

    const Catalog catalog = catalog_standard();
    const Kingdom kingdom = kingdom_new(&catalog, 1, 0);
    Game game;
    game_reset(&game, &kingdom, &(Player){0}, 1, 0);
    for (int left = 8; left > 0; left -= 4) {
        world_set_supply(&game.world, PROVINCE, left);
        printf("%d left:", left);
        for (int coins = 2; coins <= 8; coins++) {
            const Question question = {
                .ask = ASK_BUY, .options = kingdom_costing_up_to(&kingdom, coins)};
            const Rule *rule = rules_first(&rules, &game, &question);
            printf("  %d %s", coins,
                   rule != NULL ? catalog.cards[rule->card].name : "-");
        }
        printf("\n");
    }
    rules_free(&rules);
    return 0;
}
