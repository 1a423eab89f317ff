#include "dominion/eval/score.h"

static int owned_with(const Game *game, int player, Card card, Card extra)
{
    return world_count(&game->world, player, ZONE_OWNED, card) + (card == extra);
}

int score_points_with(const Game *game, int player, Card card)
{
    const Kingdom *kingdom = game->kingdom;
    int points =
        kingdom->points[card] + in_use_worth(&kingdom->scoring, kingdom->points,
                                             &game->world, player, ZONE_OWNED);
    points +=
        owned_with(game, player, DUKE, card) * owned_with(game, player, DUCHY, card);
    const int gardens = owned_with(game, player, GARDENS, card);
    if (gardens > 0) {
        const int cards = game_zone_size(game, player, ZONE_OWNED) + (card != NO_CARD);
        points += gardens * (cards / 10);
    }
    return points;
}

int score_points(const Game *game, int player)
{
    return score_points_with(game, player, NO_CARD);
}

long long score_standing(const Game *game, int player, int points)
{
    const long long more_than_any_turns = 1000000;
    return points * more_than_any_turns - game->seats[player].turns;
}
