#include "dominion/eval/chores.h"

#include <stddef.h>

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

FLATTENED OUT_OF_LINE static void resume_all(Game *game)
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

void chores_start(Game *game)
{
    const Seat *seat = &game->seats[game->player];
    if (RARELY((seat->waiting | seat->projects) != 0)) {
        resume_all(game);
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

/* The same result as choosing every one, but they go down a kind at a time. */
static void play_plain_treasures(Game *game, bool is_watched)
{
    const Kingdom *kingdom = game->kingdom;
    const int player = game->player;
    const int count = kingdom->plain_treasures.count;
    int coins = 0;
    for (int i = 0; i < count; i++) {
        const Card card = kingdom->plain_treasures.cards[i];
        const int copies = world_count(&game->world, player, ZONE_HAND, card);
        world_add(&game->world, player, ZONE_HAND, card, -copies);
        world_add(&game->world, player, ZONE_PLAY, card, copies);
        coins += copies * kingdom->money[card];
        if (is_watched) {
            game_tell(game, NEWS_PLAY, player, card, copies);
        }
    }
    game->turn.coins += coins;
}

OUT_OF_LINE static void play_fancy_treasures(Game *game)
{
    const CardList *fancy = &game->kingdom->fancy_treasures;
    for (CardSet held; (held = game_in_hand(game, fancy)) != 0;) {
        actions_play(game, set_first(held), ZONE_HAND);
    }
}

/* The fancy ones are first, since they may draw more. The two calls for the plain ones
   give the compiler a copy of their loop that has no call in it. */
static void play_all_treasures(Game *game)
{
    if (RARELY(game->kingdom->fancy_treasures.count > 0)) {
        play_fancy_treasures(game);
    }
    if (RARELY(game->watcher.hear != NULL)) {
        play_plain_treasures(game, true);
    } else {
        play_plain_treasures(game, false);
    }
}

void chores_treasures(Game *game)
{
    const int player = game->player;
    if (RARELY(game->seats[player].player.picks_treasures)) {
        play_chosen_treasures(game);
    } else {
        play_all_treasures(game);
    }
    if (RARELY(game->turn.merchants > 0) &&
        world_count(&game->world, player, ZONE_PLAY, SILVER) > 0) {
        game->turn.coins += game->turn.merchants;
    }
    game_tell(game, NEWS_COINS, player, NO_CARD, game->turn.coins);
}

void chores_end_buying(Game *game, int gained)
{
    Turn *turn = &game->turn;
    if (RARELY(turn->merchant_guilds > 0 || turn->held_coffers != 0)) {
        const bool has_paid = (game->kingdom->originals & ORIGINAL_MERCHANT_GUILD) != 0;
        game->seats[game->player].coffers +=
            turn->held_coffers + (has_paid ? 0 : turn->merchant_guilds * gained);
        turn->held_coffers = 0;
    }
}

static int leaving_play(const Game *game, Card card)
{
    return world_count(&game->world, game->player, ZONE_PLAY, card) -
           lasting_copies(game, card);
}

OUT_OF_LINE static void return_to_deck(Game *game)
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

static void sweep(World *world, int player)
{
    world_move_all(world, player, ZONE_HAND, ZONE_DISCARD);
    world_move_all(world, player, ZONE_PLAY, ZONE_DISCARD);
}

/* It is quicker to sweep up everything, and fetch back the few that stay. */
FLATTENED OUT_OF_LINE static void sweep_round_durations(Game *game)
{
    World *world = &game->world;
    const int player = game->player;
    for (CardSet rest = game->turn.staying; rest != 0; rest = set_rest(rest)) {
        const Card card = set_first(rest);
        game->lasting.copies[card] = (uint8_t)lasting_copies(game, card);
    }
    sweep(world, player);
    for (CardSet rest = game->turn.staying; rest != 0; rest = set_rest(rest)) {
        const Card card = set_first(rest);
        world_add(world, player, ZONE_DISCARD, card, -game->lasting.copies[card]);
        world_add(world, player, ZONE_PLAY, card, game->lasting.copies[card]);
    }
}

void chores_discard(Game *game)
{
    if (RARELY(game->kingdom->returning.count > 0)) {
        return_to_deck(game);
    }
    if (RARELY(game->turn.staying != 0)) {
        sweep_round_durations(game);
    } else {
        sweep(&game->world, game->player);
    }
}

void chores_next_hand(Game *game)
{
    deal_hand(game, game->player, HAND_SIZE + game->turn.extra_cards);
    if (RARELY(game->turn.saved != NO_CARD)) {
        zones_move(game, game->player, game->turn.saved, ZONE_ASIDE, ZONE_HAND);
    }
}
