/* Lesson:   chapters/03-dominion/01-cards/README.md
   Contract: solutions/dominion/data/cards.h */
#include "dominion/data/cards.h"

#include <stddef.h>

static const CardInfo BASIC[BASIC_COUNT] = {
    [COPPER] = {.name = "Copper",
                .japanese = "銅貨",
                .cost = 0,
                .kinds = KIND_TREASURE,
                .now.coins = 1},
    /* TODO: finish these eight rows. */
    [SILVER] = {.name = "Silver", .japanese = "銀貨"},
    [GOLD] = {.name = "Gold", .japanese = "金貨"},
    [PLATINUM] = {.name = "Platinum", .japanese = "白金貨"},
    [ESTATE] = {.name = "Estate", .japanese = "屋敷"},
    [DUCHY] = {.name = "Duchy", .japanese = "公領"},
    [PROVINCE] = {.name = "Province", .japanese = "属州"},
    [COLONY] = {.name = "Colony", .japanese = "植民地"},
    [CURSE] = {.name = "Curse", .japanese = "呪い"},
};

const CardInfo *cards_basic(Card card)
{
    /* TODO: point to this card's row, if it has one here. */
    return &BASIC[COPPER];
}

bool card_is(const CardInfo *info, unsigned kinds)
{
    /* TODO: do the two have a bit in common? */
    return false;
}

bool card_is_dead(const CardInfo *info)
{
    /* TODO: Victory or Curse, and nothing else. */
    return false;
}

int card_pile_size(Card card, const CardInfo *info, int players)
{
    /* TODO: follow the lesson's table of piles. */
    return 0;
}
