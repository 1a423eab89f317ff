#include "dominion/eval/lasting.h"

void lasting_book(Game *game, Card card)
{
    if (card == CARGO_SHIP) {
        return; /* it has nothing to do next turn until it is loaded */
    }
    Seat *seat = &game->seats[game->player];
    seat->plays[card] = set_has(seat->waiting, card) ? seat->plays[card] + 1 : 1;
    seat->waiting |= set_of(card);
}

int lasting_new_throne(Game *game)
{
    const int throne = ++game->turn.throne_count;
    game->lasting.throne_stays[throne] = false;
    return throne;
}

static void keep_one(Game *game, Card card)
{
    const int before =
        set_has(game->turn.staying, card) ? game->lasting.copies[card] : 0;
    game->lasting.copies[card] = (uint8_t)(before + 1);
    game->turn.staying |= set_of(card);
}

/* A Throne Room that is itself doubled may play two Durations, but it is one card. */
static void keep(Game *game, Card card, int throne)
{
    keep_one(game, card);
    if (throne != 0 && !game->lasting.throne_stays[throne]) {
        game->lasting.throne_stays[throne] = true;
        keep_one(game, THRONE_ROOM);
    }
}

void lasting_enter(Game *game, Card card, int throne)
{
    if (card == CARGO_SHIP) {
        const int ship = game->turn.ship_count++;
        game->lasting.ships[ship].room = throne == 0 ? 1 : 2;
        game->lasting.ships[ship].throne = (uint8_t)throne;
        game->lasting.ships[ship].stays = false;
    } else if (card_is(game_card(game, card), KIND_DURATION)) {
        keep(game, card, throne);
    }
}

/* Its index, or the number of ships if all are full. */
static int ship_with_room(const Game *game)
{
    int ship = 0;
    while (ship < game->turn.ship_count && game->lasting.ships[ship].room == 0) {
        ship++;
    }
    return ship;
}

bool lasting_has_room(const Game *game)
{
    return ship_with_room(game) < game->turn.ship_count;
}

void lasting_load(Game *game)
{
    const int ship = ship_with_room(game);
    game->lasting.ships[ship].room--;
    if (!game->lasting.ships[ship].stays) {
        game->lasting.ships[ship].stays = true;
        keep(game, CARGO_SHIP, game->lasting.ships[ship].throne);
    }
    Seat *seat = &game->seats[game->player];
    seat->plays[CARGO_SHIP] = 1; /* all the cargo comes ashore together */
    seat->waiting |= set_of(CARGO_SHIP);
}

int lasting_copies(const Game *game, Card card)
{
    if (!set_has(game->turn.staying, card)) {
        return 0;
    }
    /* A Bonfire may have trashed one since it was played. */
    const int in_play = world_count(&game->world, game->player, ZONE_PLAY, card);
    const int wanted = game->lasting.copies[card];
    return wanted < in_play ? wanted : in_play;
}
