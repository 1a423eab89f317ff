/* A Dominion experiment, and with it the values of the flags, which are the same. */
#include "dominion/read/experiment.h"

#include <stdlib.h>

#include "common/memory.h"
#include "dominion/read/locate.h"
#include "fuzz/fuzz.h"
#include "fuzz/trial.h"

enum { TRIALS_PLAYED = 2 };

/* A fuzzed path could lead anywhere, so only shipped strategies are followed. */
static bool names_a_file(const Settings *settings)
{
    bool found = settings_last(settings, KEY_CARDS) != NULL;
    for (size_t i = 0; !found && i < settings->count; i++) {
        const Place *value = &settings->items[i].place;
        char *word =
            memory_slice(value->text + value->offset, value->length - value->offset);
        found = settings->items[i].key == KEY_STRATEGY &&
                locate_shipped(SHELF_STRATEGIES, word) == NULL;
        free(word);
    }
    return found;
}

bool fuzz(Input *input)
{
    Experiment experiment = {0};
    Problem problem;
    bool ok = experiment_read(&experiment, fuzz_file(input, ".txt"), &problem) ||
              fuzz_refused(&problem);
    for (int i = 0; ok && i < experiment.count && i < TRIALS_PLAYED; i++) {
        Settings settings = experiment_settings(&experiment, i, &(Settings){0});
        ok = !names_a_file(&settings) && fuzz_trial(&settings);
        settings_free(&settings);
    }
    experiment_free(&experiment);
    return ok;
}
