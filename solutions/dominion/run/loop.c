#include "dominion/run/loop.h"

int loop_first_player(const Plan *plan, uint64_t number)
{
    switch (plan->first) {
    case FIRST_ALTERNATE:
        return (int)(number % (uint64_t)plan->kingdom->players);
    case FIRST_RANDOM:
        return plan_random_player(plan, number);
    case FIRST_FIXED:
        break;
    }
    return plan->first_player;
}

int loop_max_turns(const Plan *plan)
{
    if (plan->max_turns > 0) {
        return plan->max_turns;
    }
    return plan->kingdom->players == 1 ? USUAL_SOLO_TURNS : USUAL_MATCH_TURNS;
}

/* Nobody has had fewer turns than the player who is about to have one. */
static int rounds_played(const Game *game)
{
    return game->seats[game->player].turns;
}

static bool has_reached_goal(const Plan *plan, const Game *game)
{
    return (plan->goal_turns > 0 && rounds_played(game) >= plan->goal_turns) ||
           (plan->goal_copies > 0 && world_count(&game->world, 0, ZONE_OWNED,
                                                 plan->goal_card) >= plan->goal_copies);
}

/* Whether the game finished. */
static bool play_turns(const Plan *plan, Game *game)
{
    const int max_turns = loop_max_turns(plan);
    while (!has_reached_goal(plan, game)) {
        if (eval_is_over(game)) {
            return plan->goal_copies == 0;
        }
        if (rounds_played(game) >= max_turns) {
            return false;
        }
        eval_turn(game);
    }
    return true;
}

Outcome loop_play(const Plan *plan, uint64_t number, Watcher watcher, Game *game)
{
    game_reset(game, plan->kingdom, plan->players, plan->seed, number);
    for (int player = 0; player < plan->kingdom->players; player++) {
        deal_start(game, player, plan->deals[player]);
    }
    const int first = loop_first_player(plan, number);
    game->player = first;
    game->watcher = watcher;
    return outcome_of(game, first, play_turns(plan, game));
}
