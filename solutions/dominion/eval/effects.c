#include "dominion/eval/effects.h"

#include <stddef.h>

static void council_room(Game *game)
{
    for (int other = game_next_player(game, game->player); other != game->player;
         other = game_next_player(game, other)) {
        zones_draw(game, other, 1);
    }
}

static void witch(Game *game)
{
    const Victims victims = attack_victims(game, WITCH);
    for (int i = 0; i < victims.count; i++) {
        gain_card(game, victims.players[i], CURSE, ZONE_DISCARD);
    }
}

static void moneylender(Game *game)
{
    const int player = game->player;
    const CardSet copper = game_cards_in(game, player, ZONE_HAND) & set_of(COPPER);
    if (game_may_choose(game, player, ASK_TRASH, MONEYLENDER, copper) != NO_CARD) {
        zones_trash(game, player, COPPER, ZONE_HAND);
        game->turn.coins += 3;
    }
}

static void cellar(Game *game)
{
    const int player = game->player;
    int discarded = 0;
    while (true) {
        const CardSet hand = game_cards_in(game, player, ZONE_HAND);
        const Card card = game_may_choose(game, player, ASK_DISCARD, CELLAR, hand);
        if (card == NO_CARD) {
            break;
        }
        zones_discard(game, player, card, ZONE_HAND);
        discarded++;
    }
    zones_draw(game, player, discarded);
}

static const Effect EFFECTS[CARD_LIMIT] = {
    [CELLAR] = cellar,
    [COUNCIL_ROOM] = council_room,
    [MONEYLENDER] = moneylender,
    [WITCH] = witch,
};

void effects_bonus(Game *game, const Bonus *bonus)
{
    zones_draw(game, game->player, bonus->cards);
    game->turn.actions += bonus->actions;
    game->turn.buys += bonus->buys;
    game->turn.coins += bonus->coins;
    game->seats[game->player].coffers += bonus->coffers;
}

void effects_resolve(Game *game, Card card)
{
    const CardInfo *info = game_card(game, card);
    game_tell(game, NEWS_PLAY, game->player, card, 1);
    effects_bonus(game, &info->now);
    if (card_is(info, KIND_DURATION)) {
        lasting_book(game, card);
    }
    const Effect effect = EFFECTS[card] != NULL ? EFFECTS[card] : actions_effect(card);
    if (effect != NULL) {
        effect(game);
    }
}
