#include "dominion/data/cards.h"

#include <stddef.h>

static const CardInfo BASIC[BASIC_COUNT] = {
    [COPPER] = {"Copper", "銅貨", .cost = 0, .kinds = KIND_TREASURE, .now.coins = 1},
    [SILVER] = {"Silver", "銀貨", .cost = 3, .kinds = KIND_TREASURE, .now.coins = 2},
    [GOLD] = {"Gold", "金貨", .cost = 6, .kinds = KIND_TREASURE, .now.coins = 3},
    [PLATINUM] = {"Platinum", "白金貨", .cost = 9, .kinds = KIND_TREASURE,
                  .now.coins = 5},
    [ESTATE] = {"Estate", "屋敷", .cost = 2, .kinds = KIND_VICTORY, .points = 1},
    [DUCHY] = {"Duchy", "公領", .cost = 5, .kinds = KIND_VICTORY, .points = 3},
    [PROVINCE] = {"Province", "属州", .cost = 8, .kinds = KIND_VICTORY, .points = 6},
    [COLONY] = {"Colony", "植民地", .cost = 11, .kinds = KIND_VICTORY, .points = 10},
    [CURSE] = {"Curse", "呪い", .cost = 0, .kinds = KIND_CURSE, .points = -1},
};

const CardInfo *cards_basic(Card card)
{
    return card >= 0 && card < BASIC_COUNT ? &BASIC[card] : NULL;
}

bool card_is(const CardInfo *info, unsigned kinds)
{
    return (info->kinds & kinds) != 0;
}

bool card_is_dead(const CardInfo *info)
{
    const unsigned dead = KIND_VICTORY | KIND_CURSE;
    return card_is(info, dead) && !card_is(info, ~dead);
}

int card_pile_size(Card card, const CardInfo *info, int players)
{
    static const int FIXED[CARD_LIMIT] = {[SILVER] = 40, [GOLD] = 30, [PLATINUM] = 12};
    if (FIXED[card] > 0) {
        return FIXED[card];
    }
    if (card == COPPER) {
        return 60 - 7 * players;
    }
    if (card == CURSE) {
        return players == 1 ? 10 : 10 * (players - 1);
    }
    if (card_is(info, KIND_VICTORY)) {
        return players <= 2 ? 8 : 12;
    }
    return card_is(info, KIND_EVENT | KIND_PROJECT) ? 0 : 10;
}
