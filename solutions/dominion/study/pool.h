/* A trial whose games are shared among the processes of a cluster. */
#ifndef DOMINION_POOL_H
#define DOMINION_POOL_H

#include "common/cluster.h"
#include "dominion/study/trial.h"

/* Notes what the trial took from files: see cluster_note. */
void pool_note(const Trial *trial, Cluster *cluster);

/* Every process brings the results of its own games, and leaves with those of all. */
void pool_results(Trial *trial, const Cluster *cluster);

#endif
