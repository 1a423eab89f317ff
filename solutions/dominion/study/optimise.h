/* Searching for the best values of the first player's params. */
#ifndef DOMINION_OPTIMISE_H
#define DOMINION_OPTIMISE_H

#include "dominion/study/simulate.h"

enum { VARIANT_WRITTEN, VARIANT_FOUND };

/* Searches every param that has a range and that the trial does not set. It moves one
   at a time to its best value, always on the same games, until none will move. Each
   move is told on `log`, unless that is NULL.

   Of many tries, the best was also the luckiest. So it then plays fresh games, with the
   next seed, and leaves their results in the trial: the strategy as it was written, and
   what was found, in that order. The trial must have a seed and no variants. */
bool optimise(Trial *trial, const Simulation *simulation, FILE *log, Problem *problem);

#endif
