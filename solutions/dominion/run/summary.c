#include "dominion/run/summary.h"

void summary_add(Summary *summary, const Outcome *outcome)
{
    summary->games++;
    if (outcome->finished) {
        summary->ended_on[outcome->turns]++;
    } else {
        summary->unfinished++;
    }
    for (int player = 0; player < outcome->players; player++) {
        summary->results[player][outcome->results[player]]++;
        sums_add(&summary->points[player], outcome->points[player]);
    }
}

void summary_merge(Summary *summary, const Summary *other)
{
    summary->games += other->games;
    summary->unfinished += other->unfinished;
    for (int turn = 0; turn <= MOST_TURNS; turn++) {
        summary->ended_on[turn] += other->ended_on[turn];
    }
    for (int player = 0; player < MOST_PLAYERS; player++) {
        for (Result result = 0; result < RESULT_COUNT; result++) {
            summary->results[player][result] += other->results[player][result];
        }
        sums_merge(&summary->points[player], &other->points[player]);
    }
}

Estimate summary_turns(const Summary *summary)
{
    Sums turns = {0};
    for (int turn = 0; turn <= MOST_TURNS; turn++) {
        sums_add_many(&turns, turn, summary->ended_on[turn]);
    }
    return sums_estimate(&turns);
}

Estimate summary_score(const Summary *summary, int player)
{
    const long long *results = summary->results[player];
    Sums half_points = {0};
    sums_add_many(&half_points, 2, results[RESULT_WIN]);
    sums_add_many(&half_points, 1, results[RESULT_TIE]);
    sums_add_many(&half_points, 0, results[RESULT_LOSS] + results[RESULT_NONE]);
    return estimate_scaled(sums_estimate(&half_points), 0.5);
}

Estimate summary_finished_by(const Summary *summary, int turn)
{
    long long finished = 0;
    for (int earlier = 0; earlier <= turn; earlier++) {
        finished += summary->ended_on[earlier];
    }
    return share_estimate(finished, summary->games);
}

int summary_median(const Summary *summary)
{
    long long finished = 0;
    for (int turn = 0; turn <= MOST_TURNS; turn++) {
        finished += summary->ended_on[turn];
        if (finished > 0 && 2 * finished >= summary->games) {
            return turn;
        }
    }
    return -1;
}
