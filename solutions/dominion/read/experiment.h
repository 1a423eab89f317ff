/* An experiment file: a titled set of trials. book/manual/dominion-experiments.md has
   the format. */
#ifndef DOMINION_EXPERIMENT_H
#define DOMINION_EXPERIMENT_H

#include "common/text_file.h"
#include "dominion/read/settings.h"

enum { MOST_TRIALS = 200, MOST_SETTINGS = 200 };

/* `Experiment experiment = {0};` has no trials. */
typedef struct {
    TextFile file; /* the settings point into it */
    char *title;
    Settings shared;
    int count;
    struct {
        char *title;
        Place place;
        Settings settings;
    } trials[MOST_TRIALS];
} Experiment;

/* `word` is a path, or the name of a shipped experiment. Free it even on failure. */
bool experiment_read(Experiment *experiment, const char *word, Problem *problem);

/* All the settings of one trial: the command line's, over its own, over the shared. */
Settings experiment_settings(const Experiment *experiment, int trial,
                             const Settings *command_line);

void experiment_free(Experiment *experiment);

#endif
