/* Lesson:   chapters/03-dominion/10-loop/README.md
   Contract: solutions/dominion/run/loop.h */
#include "dominion/run/loop.h"

int loop_first_player(const Plan *plan, uint64_t number)
{
    /* TODO: one answer for each kind of First. */
    return 0;
}

int loop_max_turns(const Plan *plan)
{
    /* TODO: 0 means the usual. */
    return 0;
}

Outcome loop_play(const Plan *plan, uint64_t number, Watcher watcher, Game *game)
{
    /* TODO: reset, deal, and play turns until there is a reason to stop. */
    return (Outcome){0};
}
