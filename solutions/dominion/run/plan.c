#include "dominion/run/plan.h"

#include <limits.h>

#include "dominion/eval/score.h"

Outcome outcome_of(const Game *game, int first, bool finished)
{
    Outcome outcome = {.finished = finished,
                       .players = game->kingdom->players,
                       .first = first,
                       .turns = game->seats[first].turns};
    long long standings[MOST_PLAYERS] = {0};
    long long best = LLONG_MIN;
    for (int player = 0; player < outcome.players; player++) {
        outcome.points[player] = score_points(game, player);
        standings[player] = score_standing(game, player, outcome.points[player]);
        best = standings[player] > best ? standings[player] : best;
    }
    int leaders = 0;
    for (int player = 0; player < outcome.players; player++) {
        leaders += standings[player] == best;
    }
    const Result of_leaders = leaders == 1 ? RESULT_WIN : RESULT_TIE;
    for (int player = 0; finished && player < outcome.players; player++) {
        outcome.results[player] = standings[player] == best ? of_leaders : RESULT_LOSS;
    }
    return outcome;
}

int plan_random_player(const Plan *plan, uint64_t number)
{
    /* The game's streams below MOST_PLAYERS belong to its seats. */
    const Random random =
        random_stream(random_stream(plan->seed, number).state, MOST_PLAYERS);
    return (int)random_below((uint32_t)plan->kingdom->players, random).value;
}
