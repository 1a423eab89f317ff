#include "dominion/eval/buy.h"

Purchase buy_kind(const Game *game, Card card)
{
    if (card == NO_CARD) {
        return PURCHASE_PASS;
    }
    const CardInfo *info = game_card(game, card);
    if (card_is(info, KIND_EVENT)) {
        return PURCHASE_EVENT;
    }
    return card_is(info, KIND_PROJECT) ? PURCHASE_PROJECT : PURCHASE_CARD;
}

int buy_funds(const Game *game)
{
    return game->turn.coins + game->seats[game->player].coffers;
}

CardSet buy_options(const Game *game)
{
    if (game->turn.buys == 0) {
        return 0;
    }
    const Kingdom *kingdom = game->kingdom;
    const CardSet spent = game->turn.events_bought & offers_once_a_turn();
    const CardSet owned = game->seats[game->player].projects;
    CardSet options = world_stocked(&game->world) | (kingdom->events & ~spent);
    if (kingdom->projects != 0 && set_size(owned) < MOST_PROJECTS) {
        options |= kingdom->projects & ~owned;
    }
    return options & kingdom_costing_up_to(kingdom, buy_funds(game));
}

static void pay(Game *game, Card card, int overpaid)
{
    game->turn.buys--;
    game->turn.coins -= game_card(game, card)->cost + overpaid;
    if (game->turn.coins < 0) {
        game->seats[game->player].coffers += game->turn.coins;
        game->turn.coins = 0;
    }
    game_tell(game, NEWS_BUY, game->player, card, overpaid);
}

void buy_make(Game *game, Card card, int overpaid)
{
    switch (buy_kind(game, card)) {
    case PURCHASE_PASS:
        game->turn.buys = 0;
        break;
    case PURCHASE_CARD:
        pay(game, card, overpaid);
        offers_card(game, card, overpaid);
        break;
    case PURCHASE_EVENT:
        pay(game, card, overpaid);
        game->turn.events_bought |= set_of(card);
        offers_event(game, card);
        break;
    case PURCHASE_PROJECT:
        pay(game, card, overpaid);
        game->seats[game->player].projects |= set_of(card);
        break;
    }
}
