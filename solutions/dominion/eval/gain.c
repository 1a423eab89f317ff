#include "dominion/eval/gain.h"

#include "dominion/eval/lasting.h"

void gain_coffers(Game *game, int player, int coffers)
{
    if ((game->kingdom->originals & ORIGINAL_COFFERS) != 0 && player == game->player &&
        game->phase == PHASE_BUY) {
        game->turn.held_coffers += coffers;
    } else {
        game->seats[player].coffers += coffers;
    }
}

OUT_OF_LINE static Zone offer_to_ship(Game *game, Card card, Zone from)
{
    const int player = game->player;
    if (game_may_choose(game, player, ASK_ASIDE, CARGO_SHIP, set_of(card)) == NO_CARD) {
        return from;
    }
    zones_move(game, player, card, from, ZONE_CARGO);
    lasting_load(game);
    game_tell(game, NEWS_ASIDE, player, card, 1);
    return ZONE_CARGO;
}

Zone gain_card(Game *game, int player, Card card, Zone to)
{
    const Zone zone = RARELY(card == DEN_OF_SIN) && to == ZONE_DISCARD ? ZONE_HAND : to;
    if (RARELY(!zones_gain(game, player, card, zone))) {
        return ZONE_COUNT;
    }
    if (RARELY(card == SPICES)) {
        gain_coffers(game, player, 2);
    }
    if (RARELY(player != game->player)) {
        return zone;
    }
    game->turn.gained++;
    return RARELY(game->turn.ship_count > 0) && lasting_has_room(game)
               ? offer_to_ship(game, card, zone)
               : zone;
}

void gain_choice(Game *game, Card source, CardSet cards, int cost, Zone to)
{
    const CardSet options = cards & world_stocked(&game->world) &
                            kingdom_costing_up_to(game->kingdom, cost);
    const Card card = game_must_choose(game, game->player, ASK_GAIN, source, options);
    if (card != NO_CARD) {
        gain_card(game, game->player, card, to);
    }
}
