/* Playing a trial's games. */
#ifndef DOMINION_SIMULATE_H
#define DOMINION_SIMULATE_H

#include <stdio.h>

#include "common/cluster.h"
#include "dominion/study/trial.h"

typedef struct {
    int threads;
    bool by_turn;              /* whether to fill in each Census's `turns` */
    FILE *per_game, *per_turn; /* where rows of CSV go; either may be NULL */
    Language language;         /* of the cards in those rows */
    FILE *progress;            /* where a progress bar may go; or NULL */
    Cluster cluster; /* every process simulates; the leader alone writes rows */
} Simulation;

/* Plays every variant through the same games, and leaves the results in the trial.
   They do not depend on the number of threads or processes. A failed write is left in
   its stream. */
void simulate(Trial *trial, const Simulation *simulation);

/* The measure by which the trial is ranked, for one variant. It is in the measure's own
   units, and an unfinished game takes one turn more than the limit. */
Estimate simulate_measure(const Trial *trial, int variant);

/* How much better variant `a` does than `b` by that measure, in the same games. */
Estimate simulate_lead(const Trial *trial, int a, int b);

#endif
