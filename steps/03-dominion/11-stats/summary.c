/* Lesson:   chapters/03-dominion/11-stats/README.md
   Contract: solutions/dominion/run/summary.h */
#include "dominion/run/summary.h"

void summary_add(Summary *summary, const Outcome *outcome)
{
    /* TODO: count the game, how it ended, and what each player got. */
}

void summary_merge(Summary *summary, const Summary *other)
{
    /* TODO: add every member. */
}

Estimate summary_turns(const Summary *summary)
{
    /* TODO: make Sums from ended_on. */
    return (Estimate){0};
}

Estimate summary_score(const Summary *summary, int player)
{
    /* TODO: count in half points, and halve at the end. */
    return (Estimate){0};
}

Estimate summary_finished_by(const Summary *summary, int turn)
{
    /* TODO: a share of all the games. */
    return (Estimate){0};
}

int summary_median(const Summary *summary)
{
    /* TODO: walk along ended_on until half of the games are behind you. */
    return -1;
}
