/* Each function does what is left of a card once its bonus has been given. */
#include "dominion/eval/actions.h"

#include "dominion/eval/effects.h"

static CardSet hand_of(const Game *game, int player)
{
    return game_cards_in(game, player, ZONE_HAND);
}

static CardSet of_kind(const Game *game, unsigned kinds)
{
    return catalog_of_kind(&game->kingdom->catalog, kinds);
}

typedef void (*Verb)(Game *game, int player, Card card, Zone from);

/* Up to `most` times, the player may pick a card in the zone for the verb to move. */
static void may_move(Game *game, Verb verb, Ask ask, Card source, Zone from, int most)
{
    const int player = game->player;
    CardSet options = game_cards_in(game, player, from);
    for (int i = 0; i < most; i++) {
        const Card card = game_may_choose(game, player, ask, source, options);
        if (card == NO_CARD) {
            return;
        }
        verb(game, player, card, from);
        if (world_count(&game->world, player, from, card) == 0) {
            options &= ~set_of(card);
        }
    }
}

static void must_discard(Game *game, int player, Card source, int count)
{
    for (int i = 0; i < count && hand_of(game, player) != 0; i++) {
        const Card card =
            game_must_choose(game, player, ASK_DISCARD, source, hand_of(game, player));
        zones_discard(game, player, card, ZONE_HAND);
    }
}

static void must_topdeck(Game *game, int player, Card source, CardSet options)
{
    const Card card = game_must_choose(game, player, ASK_TOPDECK, source, options);
    if (card != NO_CARD) {
        zones_topdeck(game, player, card, ZONE_HAND);
    }
}

static void discard_aside(Game *game, int player)
{
    for (CardSet aside; (aside = game_cards_in(game, player, ZONE_ASIDE)) != 0;) {
        zones_discard(game, player, set_first(aside), ZONE_ASIDE);
    }
}

static void chapel(Game *game)
{
    may_move(game, zones_trash, ASK_TRASH, CHAPEL, ZONE_HAND, 4);
}

static void harbinger(Game *game)
{
    may_move(game, zones_topdeck, ASK_TOPDECK, HARBINGER, ZONE_DISCARD, 1);
}

static void merchant(Game *game)
{
    game->turn.merchants++;
}

static void merchant_guild(Game *game)
{
    game->turn.merchant_guilds++;
}

static void vassal(Game *game)
{
    const int player = game->player;
    const Card card = zones_take(game, player, ZONE_ASIDE);
    if (card == NO_CARD) {
        return;
    }
    zones_discard(game, player, card, ZONE_ASIDE);
    if (card_is(game_card(game, card), KIND_ACTION) &&
        game_may_choose(game, player, ASK_PLAY, VASSAL, set_of(card)) != NO_CARD) {
        actions_play(game, card, ZONE_DISCARD);
    }
}

static void workshop(Game *game)
{
    gain_choice(game, WORKSHOP, game->kingdom->piles, 4, ZONE_DISCARD);
}

static void bureaucrat(Game *game)
{
    const Victims victims = attack_victims(game, BUREAUCRAT);
    if (gain_card(game, game->player, SILVER, ZONE_ASIDE) == ZONE_ASIDE) {
        zones_topdeck(game, game->player, SILVER, ZONE_ASIDE);
    }
    for (int i = 0; i < victims.count; i++) {
        const int victim = victims.players[i];
        must_topdeck(game, victim, BUREAUCRAT,
                     hand_of(game, victim) & of_kind(game, KIND_VICTORY));
    }
}

static void militia(Game *game)
{
    const Victims victims = attack_victims(game, MILITIA);
    for (int i = 0; i < victims.count; i++) {
        const int victim = victims.players[i];
        must_discard(game, victim, MILITIA,
                     game_zone_size(game, victim, ZONE_HAND) - 3);
    }
}

static void poacher(Game *game)
{
    must_discard(game, game->player, POACHER, set_size(game_empty_piles(game)));
}

static void remodel(Game *game)
{
    const int player = game->player;
    const Card card =
        game_must_choose(game, player, ASK_TRASH, REMODEL, hand_of(game, player));
    if (card != NO_CARD) {
        zones_trash(game, player, card, ZONE_HAND);
        gain_choice(game, REMODEL, game->kingdom->piles,
                    game_card(game, card)->cost + 2, ZONE_DISCARD);
    }
}

/* One play of Throne Room number `throne`. */
static void play_twice(Game *game, int throne)
{
    const CardSet actions = game_in_hand(game, &game->kingdom->actions);
    const Card card =
        game_may_choose(game, game->player, ASK_PLAY, THRONE_ROOM, actions);
    if (card == NO_CARD) {
        return;
    }
    zones_move(game, game->player, card, ZONE_HAND, ZONE_PLAY);
    lasting_enter(game, card, throne);
    if (card != THRONE_ROOM) {
        effects_resolve(game, card);
        effects_resolve(game, card);
        return;
    }
    const int inner = lasting_new_throne(game); /* one card, for both of its plays */
    for (int i = 0; i < 2; i++) {
        game_tell(game, NEWS_PLAY, game->player, THRONE_ROOM, 1);
        play_twice(game, inner);
    }
}

static void throne_room(Game *game)
{
    play_twice(game, lasting_new_throne(game));
}

static void rob(Game *game, int victim)
{
    for (int i = 0; i < 2; i++) {
        const Card card = zones_take(game, victim, ZONE_ASIDE);
        if (card != NO_CARD) {
            game_tell(game, NEWS_REVEAL, victim, card, 1);
        }
    }
    const CardSet loot =
        in_use_present(&game->kingdom->treasures, &game->world, victim, ZONE_ASIDE);
    const Card card =
        game_must_choose(game, victim, ASK_TRASH, BANDIT, loot & ~set_of(COPPER));
    if (card != NO_CARD) {
        zones_trash(game, victim, card, ZONE_ASIDE);
    }
    discard_aside(game, victim);
}

static void bandit(Game *game)
{
    const Victims victims = attack_victims(game, BANDIT);
    gain_card(game, game->player, GOLD, ZONE_DISCARD);
    for (int i = 0; i < victims.count; i++) {
        rob(game, victims.players[i]);
    }
}

static void library(Game *game)
{
    const int player = game->player;
    while (game_zone_size(game, player, ZONE_HAND) < 7) {
        game->seats[player].owes_a_card = false; /* it cancels a draw; we draw again */
        const Card card = zones_take(game, player, ZONE_HAND);
        if (card == NO_CARD) {
            break;
        }
        game_tell(game, NEWS_DRAW, player, NO_CARD, 1);
        if (card_is(game_card(game, card), KIND_ACTION) &&
            game_may_choose(game, player, ASK_ASIDE, LIBRARY, set_of(card)) !=
                NO_CARD) {
            zones_move(game, player, card, ZONE_HAND, ZONE_ASIDE);
            game_tell(game, NEWS_ASIDE, player, card, 1);
        }
    }
    discard_aside(game, player);
}

static void mine(Game *game)
{
    const CardSet treasures = game_in_hand(game, &game->kingdom->treasures);
    const Card card = game_may_choose(game, game->player, ASK_TRASH, MINE, treasures);
    if (card != NO_CARD) {
        zones_trash(game, game->player, card, ZONE_HAND);
        gain_choice(game, MINE, of_kind(game, KIND_TREASURE),
                    game_card(game, card)->cost + 3, ZONE_HAND);
    }
}

static void sentry(Game *game)
{
    const int player = game->player;
    zones_take(game, player, ZONE_ASIDE);
    zones_take(game, player, ZONE_ASIDE);
    may_move(game, zones_trash, ASK_TRASH, SENTRY, ZONE_ASIDE, 2);
    may_move(game, zones_discard, ASK_DISCARD, SENTRY, ZONE_ASIDE, 2);

    /* The card that is chosen ends on top, so it goes back last. */
    const CardSet left = game_cards_in(game, player, ZONE_ASIDE);
    const Card top = game_must_choose(game, player, ASK_TOPDECK, SENTRY, left);
    if (game_zone_size(game, player, ZONE_ASIDE) == 2) {
        const CardSet others = left & ~set_of(top);
        zones_topdeck(game, player, others != 0 ? set_first(others) : top, ZONE_ASIDE);
    }
    if (top != NO_CARD) {
        zones_topdeck(game, player, top, ZONE_ASIDE);
    }
}

static void artisan(Game *game)
{
    gain_choice(game, ARTISAN, game->kingdom->piles, 5, ZONE_HAND);
    must_topdeck(game, game->player, ARTISAN, hand_of(game, game->player));
}

static void monastery(Game *game)
{
    const int player = game->player;
    for (int i = 0; i < game->turn.gained; i++) {
        const CardSet hand = hand_of(game, player);
        const CardSet played = game_cards_in(game, player, ZONE_PLAY) & set_of(COPPER);
        const Card card =
            game_may_choose(game, player, ASK_TRASH, MONASTERY, hand | played);
        if (card == NO_CARD) {
            return;
        }
        zones_trash(game, player, card, set_has(hand, card) ? ZONE_HAND : ZONE_PLAY);
    }
}

Effect actions_effect(Card card)
{
    static const Effect EFFECTS[CARD_LIMIT] = {
        [ARTISAN] = artisan,         [BANDIT] = bandit,
        [BUREAUCRAT] = bureaucrat,   [CHAPEL] = chapel,
        [HARBINGER] = harbinger,     [LIBRARY] = library,
        [MERCHANT] = merchant,       [MERCHANT_GUILD] = merchant_guild,
        [MILITIA] = militia,         [MINE] = mine,
        [MONASTERY] = monastery,     [POACHER] = poacher,
        [REMODEL] = remodel,         [SENTRY] = sentry,
        [THRONE_ROOM] = throne_room, [VASSAL] = vassal,
        [WORKSHOP] = workshop,
    };
    return EFFECTS[card];
}

FLATTENED OUT_OF_LINE void actions_play(Game *game, Card card, Zone from)
{
    zones_move(game, game->player, card, from, ZONE_PLAY);
    lasting_enter(game, card, 0);
    effects_resolve(game, card);
}
