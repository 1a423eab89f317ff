#include "dominion/data/game.h"

#include <assert.h>
#include <stddef.h>

void turn_reset(Turn *turn)
{
    *turn = (Turn){.actions = 1, .buys = 1, .saved = NO_CARD};
}

/* The long arrays are left as they are: the sets and counts say that they are empty. */
static void reset_seat(Seat *seat, Player player, Random random, int coffers)
{
    seat->player = player;
    seat->random = random;
    seat->turns = 0;
    seat->coffers = coffers;
    seat->owes_a_card = false;
    seat->projects = 0;
    seat->waiting = 0;
    seat->deal = NULL;
    pile_clear(&seat->deck);
}

void game_reset(Game *game, const Kingdom *kingdom, const Player *players,
                uint64_t seed, uint64_t number)
{
    game->kingdom = kingdom;
    game->watcher = (Watcher){0};
    game->player = 0;
    game->phase = PHASE_START;
    turn_reset(&game->turn);
    game->missed_a_stack = false;
    world_clear(&game->world);
    for (int i = 0; i < kingdom->cards.count; i++) {
        const Card card = kingdom->cards.cards[i];
        world_set_supply(&game->world, card, kingdom->pile_sizes[card]);
    }
    const uint64_t game_seed = random_stream(seed, number).state;
    for (int player = 0; player < kingdom->players; player++) {
        reset_seat(&game->seats[player], players[player],
                   random_stream(game_seed, (uint64_t)player),
                   set_has(kingdom->piles, BAKER) ? 1 : 0);
    }
}

const CardInfo *game_card(const Game *game, Card card)
{
    return &game->kingdom->catalog.cards[card];
}

int game_next_player(const Game *game, int player)
{
    return player + 1 < game->kingdom->players ? player + 1 : 0;
}

CardSet game_cards_in(const Game *game, int player, Zone zone)
{
    return in_use_present(&game->kingdom->cards, &game->world, player, zone);
}

int game_zone_size(const Game *game, int player, Zone zone)
{
    return in_use_count(&game->kingdom->cards, &game->world, player, zone);
}

CardSet game_in_hand(const Game *game, const CardList *list)
{
    return in_use_present(list, &game->world, game->player, ZONE_HAND);
}

CardSet game_empty_piles(const Game *game)
{
    return game->kingdom->piles & ~world_stocked(&game->world);
}

Card game_must_choose(const Game *game, int player, Ask ask, Card source,
                      CardSet options)
{
    if (set_rest(options) == 0) {
        return set_first(options);
    }
    const Question question = {ask, player, source, options};
    const Player *chooser = &game->seats[player].player;
    const Card card = chooser->choose(chooser->context, game, &question);
    assert(set_has(options, card));
    return card;
}

Card game_may_choose(const Game *game, int player, Ask ask, Card source,
                     CardSet options)
{
    return game_must_choose(game, player, ask, source, options | set_of(NO_CARD));
}

SELDOM static void tell_watcher(const Game *game, NewsKind kind, int player, Card card,
                                int amount)
{
    game->watcher.hear(game->watcher.context, game, (News){kind, player, card, amount});
}

void game_tell(const Game *game, NewsKind kind, int player, Card card, int amount)
{
    if (game->watcher.hear != NULL) {
        tell_watcher(game, kind, player, card, amount);
    }
}
