/* Where a script's cost goes. It is counted, not sampled, so it is exact. */
#ifndef GUNBAI_PROFILER_H
#define GUNBAI_PROFILER_H

#include "gunbai/game/player.h"

typedef struct {
    int64_t cost;
    int64_t times;    /* that its statement began */
    int64_t timeouts; /* runs whose budget ran out here */
} LineCost;

typedef struct {
    int64_t calls;
    int64_t own;   /* the cost of its own lines */
    int64_t total; /* with that of all it calls */
    int active;    /* its calls that have not returned */
} FunctionCost;

typedef struct {
    Player *player;
    int64_t runs;
    LineCost *lines; /* by line number, up to line_count */
    int line_count;
    FunctionCost *functions; /* by the function's index; the top level comes last */
    int function_count;      /* not counting that */
} Profiler;

/* It borrows the player. */
Profiler profiler_new(Player *player);
void profiler_free(Profiler *profiler);

/* The player as a team of a match, with its every instruction counted. */
Team profiler_team(Profiler *profiler);

#endif
