/* What the targets for Dominion's files share. */
#ifndef FUZZ_TRIAL_H
#define FUZZ_TRIAL_H

#include "dominion/read/settings.h"

/* Makes the trial, plays two short games of it, and prints the results in each form.
   Returns whether the settings were accepted. */
bool fuzz_trial(const Settings *settings);

/* The same for a strategy, alone and then against one that attacks. */
bool fuzz_strategy(const char *word);

#endif
