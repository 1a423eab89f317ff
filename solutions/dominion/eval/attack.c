#include "dominion/eval/attack.h"

static bool shows_moat(const Game *game, int player, Card attack)
{
    if (world_count(&game->world, player, ZONE_HAND, MOAT) == 0 ||
        game_may_choose(game, player, ASK_REVEAL, attack, set_of(MOAT)) == NO_CARD) {
        return false;
    }
    game_tell(game, NEWS_REVEAL, player, MOAT, 1);
    return true;
}

Victims attack_victims(const Game *game, Card attack)
{
    Victims victims = {0};
    for (int player = game_next_player(game, game->player); player != game->player;
         player = game_next_player(game, player)) {
        if (!shows_moat(game, player, attack)) {
            victims.players[victims.count++] = player;
        }
    }
    return victims;
}
