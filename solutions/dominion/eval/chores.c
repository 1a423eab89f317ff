#include "dominion/eval/chores.h"

#include "dominion/eval/deal.h"
#include "dominion/eval/effects.h"

OUT_OF_LINE static void silos(Game *game)
{
    const int player = game->player;
    int discarded = 0;
    while (world_count(&game->world, player, ZONE_HAND, COPPER) > 0 &&
           game_may_choose(game, player, ASK_DISCARD, SILOS, set_of(COPPER)) ==
               COPPER) {
        zones_discard(game, player, COPPER, ZONE_HAND);
        discarded++;
    }
    zones_draw(game, player, discarded);
}

static void resume(Game *game, Card card)
{
    game_tell(game, NEWS_RESUME, game->player, card, 1);
    effects_bonus(game, &game_card(game, card)->next);
    if (card == CARGO_SHIP) {
        world_move_all(&game->world, game->player, ZONE_CARGO, ZONE_HAND);
    } else if (card == SILOS) {
        silos(game);
    }
}

void chores_start(Game *game)
{
    Seat *seat = &game->seats[game->player];
    CardSet projects = seat->projects;
    while ((seat->waiting | projects) != 0) {
        const Card card = game_must_choose(game, game->player, ASK_START, NO_CARD,
                                           seat->waiting | projects);
        if (set_has(projects, card)) {
            projects &= ~set_of(card);
        } else if (--seat->plays[card] == 0) {
            seat->waiting &= ~set_of(card);
        }
        resume(game, card);
    }
}

OUT_OF_LINE static void play_chosen_treasures(Game *game)
{
    while (true) {
        const CardSet options = game_in_hand(game, &game->kingdom->treasures);
        const Card card =
            game_may_choose(game, game->player, ASK_TREASURE, NO_CARD, options);
        if (card == NO_CARD) {
            return;
        }
        actions_play(game, card, ZONE_HAND);
    }
}

/* The same result as choosing every one, but the plain ones go down a kind at a time.
   The fancy ones are first, since they may draw more. */
static void play_all_treasures(Game *game)
{
    const Kingdom *kingdom = game->kingdom;
    const int player = game->player;
    for (CardSet fancy; (fancy = game_in_hand(game, &kingdom->fancy_treasures)) != 0;) {
        actions_play(game, set_first(fancy), ZONE_HAND);
    }
    int coins = 0;
    for (int i = 0; i < kingdom->plain_treasures.count; i++) {
        const Card card = kingdom->plain_treasures.cards[i];
        const int copies = world_count(&game->world, player, ZONE_HAND, card);
        world_add(&game->world, player, ZONE_HAND, card, -copies);
        world_add(&game->world, player, ZONE_PLAY, card, copies);
        coins += copies * kingdom->money[card];
        game_tell(game, NEWS_PLAY, player, card, copies);
    }
    game->turn.coins += coins;
}

void chores_treasures(Game *game)
{
    const int player = game->player;
    if (game->seats[player].player.picks_treasures) {
        play_chosen_treasures(game);
    } else {
        play_all_treasures(game);
    }
    if (game->turn.merchants > 0 &&
        world_count(&game->world, player, ZONE_PLAY, SILVER) > 0) {
        game->turn.coins += game->turn.merchants;
    }
    game_tell(game, NEWS_COINS, player, NO_CARD, game->turn.coins);
}

void chores_end_buying(Game *game, int gained)
{
    Seat *seat = &game->seats[game->player];
    if ((game->kingdom->originals & ORIGINAL_MERCHANT_GUILD) == 0) {
        seat->coffers += game->turn.merchant_guilds * gained;
    }
    seat->coffers += game->turn.held_coffers;
    game->turn.held_coffers = 0;
}

static int leaving_play(const Game *game, Card card)
{
    return world_count(&game->world, game->player, ZONE_PLAY, card) -
           lasting_copies(game, card);
}

static void return_to_deck(Game *game)
{
    const CardList *returning = &game->kingdom->returning;
    for (int i = 0; i < returning->count; i++) {
        const Card card = returning->cards[i];
        while (leaving_play(game, card) > 0 &&
               game_may_choose(game, game->player, ASK_CLEANUP, card, set_of(card)) ==
                   card) {
            zones_topdeck(game, game->player, card, ZONE_PLAY);
        }
    }
}

void chores_discard(Game *game)
{
    World *world = &game->world;
    const int player = game->player;
    return_to_deck(game);
    for (CardSet rest = game->turn.staying; rest != 0; rest = set_rest(rest)) {
        const Card card = set_first(rest);
        game->lasting.copies[card] = (uint8_t)lasting_copies(game, card);
    }
    world_move_all(world, player, ZONE_HAND, ZONE_DISCARD);
    world_move_all(world, player, ZONE_PLAY, ZONE_DISCARD);
    /* It is quicker to sweep up everything, and fetch back the few that stay. */
    for (CardSet rest = game->turn.staying; rest != 0; rest = set_rest(rest)) {
        const Card card = set_first(rest);
        world_add(world, player, ZONE_DISCARD, card, -game->lasting.copies[card]);
        world_add(world, player, ZONE_PLAY, card, game->lasting.copies[card]);
    }
}

void chores_next_hand(Game *game)
{
    deal_hand(game, game->player, HAND_SIZE + game->turn.extra_cards);
    if (game->turn.saved != NO_CARD) {
        zones_move(game, game->player, game->turn.saved, ZONE_ASIDE, ZONE_HAND);
    }
}
