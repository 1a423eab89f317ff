#include "dominion/data/kingdom.h"

static CardSet with_basic_piles(CardSet extras)
{
    const CardSet prosperous = set_of(PLATINUM) | set_of(COLONY);
    const CardSet basic = (set_of(BASIC_COUNT) - 1) & ~prosperous;
    return basic | extras | ((extras & prosperous) != 0 ? prosperous : 0);
}

static bool gives_only_coins(const CardInfo *info)
{
    const Bonus *now = &info->now;
    return !card_is(info, KIND_DURATION) && now->cards == 0 && now->actions == 0 &&
           now->buys == 0 && now->coffers == 0;
}

static void list_if(bool belongs, CardList *list, Card card)
{
    if (belongs) {
        list->cards[list->count++] = (uint8_t)card;
    }
}

static void add_pile(Kingdom *kingdom, Card card)
{
    const CardInfo *info = &kingdom->catalog.cards[card];
    const bool is_treasure = card_is(info, KIND_TREASURE);
    kingdom->pile_sizes[card] = card_pile_size(card, info, kingdom->players);
    kingdom->points[card] = info->points;
    kingdom->money[card] = catalog_money(&kingdom->catalog, card);
    list_if(card_is(info, KIND_ACTION), &kingdom->actions, card);
    list_if(card_is(info, KIND_NIGHT), &kingdom->nights, card);
    list_if(is_treasure, &kingdom->treasures, card);
    list_if(is_treasure && gives_only_coins(info), &kingdom->plain_treasures, card);
    list_if(is_treasure && !gives_only_coins(info), &kingdom->fancy_treasures, card);
    list_if(info->returns, &kingdom->returning, card);
    list_if(kingdom->points[card] != 0, &kingdom->scoring, card);
    list_if(kingdom->money[card] != 0, &kingdom->earning, card);
}

Kingdom kingdom_new(const Catalog *catalog, int players, CardSet extras)
{
    const CardSet all = with_basic_piles(extras & ~set_of(NO_CARD));
    Kingdom kingdom = {
        .players = players,
        .events = all & catalog_of_kind(catalog, KIND_EVENT),
        .projects = all & catalog_of_kind(catalog, KIND_PROJECT),
        .catalog = *catalog,
    };
    kingdom.piles = all & ~(kingdom.events | kingdom.projects);
    kingdom.cards = in_use_list(kingdom.piles);
    for (int i = 0; i < kingdom.cards.count; i++) {
        add_pile(&kingdom, kingdom.cards.cards[i]);
    }
    for (CardSet rest = all; rest != 0; rest = set_rest(rest)) {
        const Card card = set_first(rest);
        for (int coins = catalog->cards[card].cost; coins <= MOST_COST; coins++) {
            kingdom.costing_up_to[coins] |= set_of(card);
        }
    }
    return kingdom;
}

CardSet kingdom_costing_up_to(const Kingdom *kingdom, int coins)
{
    return kingdom->costing_up_to[coins < MOST_COST ? coins : MOST_COST];
}
