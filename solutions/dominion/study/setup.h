/* Giving settings their meaning. */
#ifndef DOMINION_SETUP_H
#define DOMINION_SETUP_H

#include "dominion/study/trial.h"

/* Fills in a new trial, all but its title and variants. Free it even on failure. */
bool setup_trial(Trial *trial, const Settings *settings, Problem *problem);

#endif
