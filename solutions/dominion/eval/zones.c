#include "dominion/eval/zones.h"

void zones_move(Game *game, int player, Card card, Zone from, Zone to)
{
    world_add(&game->world, player, from, card, -1);
    world_add(&game->world, player, to, card, 1);
}

static void reshuffle(Game *game, int player)
{
    Pile *deck = &game->seats[player].deck;
    const CardList *cards = &game->kingdom->cards;
    for (int i = 0; i < cards->count; i++) {
        const Card card = cards->cards[i];
        const int copies = world_count(&game->world, player, ZONE_DISCARD, card);
        world_add(&game->world, player, ZONE_DISCARD, card, -copies);
        pile_add(deck, card, copies);
    }
    if (deck->count > 0) {
        game_tell(game, NEWS_SHUFFLE, player, NO_CARD, 1);
    }
}

void zones_refill(Game *game, int player)
{
    if (game->seats[player].deck.count == 0) {
        reshuffle(game, player);
    }
}

Card zones_take(Game *game, int player, Zone to)
{
    Seat *seat = &game->seats[player];
    zones_refill(game, player);
    if (seat->deck.count == 0) {
        return NO_CARD;
    }
    const Card card = pile_take(&seat->deck, &seat->random);
    world_add(&game->world, player, to, card, 1);
    return card;
}

void zones_draw(Game *game, int player, int count)
{
    Seat *seat = &game->seats[player];
    if (seat->owes_a_card && count > 0) {
        seat->owes_a_card = false;
        count--;
    }
    int drawn = pile_deal(&seat->deck, count, &seat->random, &game->world, player);
    if (drawn < count) {
        reshuffle(game, player);
        drawn +=
            pile_deal(&seat->deck, count - drawn, &seat->random, &game->world, player);
    }
    if (drawn > 0) {
        game_tell(game, NEWS_DRAW, player, NO_CARD, drawn);
    }
}

bool zones_gain(Game *game, int player, Card card, Zone to)
{
    const int left = world_supply(&game->world, card);
    if (left == 0) {
        return false;
    }
    world_set_supply(&game->world, card, left - 1);
    world_add(&game->world, player, to, card, 1);
    world_add(&game->world, player, ZONE_OWNED, card, 1);
    game_tell(game, NEWS_GAIN, player, card, 1);
    return true;
}

void zones_discard(Game *game, int player, Card card, Zone from)
{
    zones_move(game, player, card, from, ZONE_DISCARD);
    game_tell(game, NEWS_DISCARD, player, card, 1);
}

void zones_trash(Game *game, int player, Card card, Zone from)
{
    zones_move(game, player, card, from, ZONE_TRASHED);
    world_add(&game->world, player, ZONE_OWNED, card, -1);
    game_tell(game, NEWS_TRASH, player, card, 1);
}

void zones_topdeck(Game *game, int player, Card card, Zone from)
{
    world_add(&game->world, player, from, card, -1);
    pile_put(&game->seats[player].deck, card);
    game_tell(game, NEWS_TOPDECK, player, card, 1);
}
