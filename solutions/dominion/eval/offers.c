#include "dominion/eval/offers.h"

#include "dominion/eval/effects.h"

static bool is_original(const Game *game, unsigned rule)
{
    return (game->kingdom->originals & rule) != 0;
}

CardSet offers_once_a_turn(void)
{
    return set_of(BORROW) | set_of(SAVE);
}

static void borrow(Game *game)
{
    Seat *seat = &game->seats[game->player];
    if (!seat->owes_a_card) {
        seat->owes_a_card = true;
        game->turn.coins++;
    }
}

static void save(Game *game)
{
    const int player = game->player;
    const CardSet hand = game_cards_in(game, player, ZONE_HAND);
    game->turn.saved = game_must_choose(game, player, ASK_ASIDE, SAVE, hand);
    if (game->turn.saved != NO_CARD) {
        zones_move(game, player, game->turn.saved, ZONE_HAND, ZONE_ASIDE);
        game_tell(game, NEWS_ASIDE, player, game->turn.saved, 1);
    }
}

static void bonfire(Game *game)
{
    const int player = game->player;
    const CardSet fuel =
        is_original(game, ORIGINAL_BONFIRE) ? game->kingdom->piles : set_of(COPPER);
    for (int i = 0; i < 2; i++) {
        const CardSet options = game_cards_in(game, player, ZONE_PLAY) & fuel;
        const Card card = game_may_choose(game, player, ASK_TRASH, BONFIRE, options);
        if (card == NO_CARD) {
            return;
        }
        zones_trash(game, player, card, ZONE_PLAY);
    }
}

static void expedition(Game *game)
{
    game->turn.extra_cards += 2;
}

void offers_event(Game *game, Card event)
{
    static const Effect EFFECTS[CARD_LIMIT] = {
        [BONFIRE] = bonfire,
        [BORROW] = borrow,
        [EXPEDITION] = expedition,
        [SAVE] = save,
    };
    effects_bonus(game, &game_card(game, event)->now);
    EFFECTS[event](game);
}

static void gain_silvers(Game *game, int count)
{
    for (int i = 0; i < count; i++) {
        gain_card(game, game->player, SILVER, ZONE_DISCARD);
    }
}

OUT_OF_LINE static void gain_with_extras(Game *game, Card card, int overpaid)
{
    const int player = game->player;
    if (is_original(game, ORIGINAL_MERCHANT_GUILD)) {
        gain_coffers(game, player,
                     world_count(&game->world, player, ZONE_PLAY, MERCHANT_GUILD));
    }
    const int before = is_original(game, ORIGINAL_OVERPAY) ? overpaid : 0;
    gain_silvers(game, before);
    gain_card(game, player, card, ZONE_DISCARD);
    gain_silvers(game, overpaid - before);
}

void offers_card(Game *game, Card card, int overpaid)
{
    if (RARELY(overpaid > 0 || is_original(game, ORIGINAL_MERCHANT_GUILD))) {
        gain_with_extras(game, card, overpaid);
    } else {
        gain_card(game, game->player, card, ZONE_DISCARD);
    }
}

OUT_OF_LINE static int ask_overpay(Game *game, Card card, int spare)
{
    while (game->turn.overpaid < spare &&
           game_may_choose(game, game->player, ASK_OVERPAY, card, set_of(card)) ==
               card) {
        game->turn.overpaid++;
    }
    const int overpaid = game->turn.overpaid;
    game->turn.overpaid = 0;
    return overpaid;
}

int offers_ask_overpay(Game *game, Card card, int spare)
{
    return RARELY(card == MASTERPIECE) ? ask_overpay(game, card, spare) : 0;
}
