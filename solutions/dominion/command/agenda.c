#include "dominion/command/agenda.h"

#include <stdlib.h>

#include "common/game_options.h"
#include "common/output.h"
#include "common/stream.h"
#include "dominion/study/pool.h"

enum { MOST_MEBIBYTES = 32, MEBIBYTE = 1024 * 1024 };

/* A strategy is read once, and again for each variant if one of its params is set. */
static size_t readings(const Trial *trial, int player, bool searches)
{
    size_t variants = 1;
    bool is_set = searches && player == 0;
    for (int axis = 0; axis < trial->axis_count; axis++) {
        variants *= (size_t)trial->axes[axis].count;
        is_set |= trial->axes[axis].player == player;
    }
    return is_set ? 1 + (searches ? MOST_VARIANTS : variants) : 1;
}

/* Trials, variants and files each have a limit, but the three multiply. */
static bool has_room_for(Agenda *agenda, const Trial *trial, Problem *problem)
{
    for (int player = 0; player < trial->players; player++) {
        agenda->strategy_bytes += trial->sources[player].file.length *
                                  readings(trial, player, agenda->searches);
    }
    return agenda->strategy_bytes <= (size_t)MOST_MEBIBYTES * MEBIBYTE ||
           problem_set(
               problem,
               "a run may read %d MiB of strategies at most, and each variant of "
               "each trial reads its own; use fewer, or shorter files",
               MOST_MEBIBYTES);
}

static bool add_trial(Agenda *agenda, const char *title, const Settings *settings,
                      Problem *problem)
{
    Trial *trial = trial_new(title, settings, problem);
    if (trial == NULL) {
        return false;
    }
    agenda->trials[agenda->count++] = trial;
    return has_room_for(agenda, trial, problem);
}

static bool add_variants(Agenda *agenda, Problem *problem)
{
    bool ok = true;
    for (int i = 0; ok && !agenda->searches && i < agenda->count; i++) {
        ok = trial_add_all_variants(agenda->trials[i], problem);
    }
    return ok;
}

bool agenda_from_players(Agenda *agenda, Words players, Settings *settings,
                         Problem *problem)
{
    for (size_t i = 0; i < players.count; i++) {
        settings_add_text(settings, KEY_STRATEGY, players.items[i]);
    }
    return add_trial(agenda, NULL, settings, problem) && add_variants(agenda, problem);
}

static bool add_from_experiment(Agenda *agenda, int index, const Settings *command_line,
                                Problem *problem)
{
    const Experiment *experiment = &agenda->experiment;
    Settings settings = experiment_settings(experiment, index, command_line);
    const bool ok =
        add_trial(agenda, experiment->trials[index].title, &settings, problem);
    settings_free(&settings);
    if (!ok && problem->file[0] == '\0') {
        problem_locate(problem, experiment->trials[index].place);
    }
    return ok;
}

bool agenda_from_experiment(Agenda *agenda, const char *word, int number,
                            const Settings *command_line, Problem *problem)
{
    if (!experiment_read(&agenda->experiment, word, problem)) {
        return false;
    }
    const int count = agenda->experiment.count;
    if (number > count) {
        return problem_set(problem, "--trial must be from 1 to %d", count);
    }
    for (int i = 0; i < count; i++) {
        if ((number == EVERY_TRIAL || number == i + 1) &&
            !add_from_experiment(agenda, i, command_line, problem)) {
            return false;
        }
    }
    return add_variants(agenda, problem);
}

/* It spells out every --set, since one on the command line replaces all of a file's. */
bool agenda_has_one_variant(const Agenda *agenda, Problem *problem)
{
    const Trial *trial = agenda->trials[0];
    if (trial->variant_count == 1) {
        return true;
    }
    problem_set(problem,
                "one game cannot be a sweep: give each param one value, as in");
    for (int axis = 0; axis < trial->axis_count; axis++) {
        char *name = trial_axis_name(trial, axis);
        problem_add(problem, " --set %s=%.10g", name, trial->axes[axis].values[0]);
        free(name);
    }
    return false;
}

bool agenda_is_spared(const Agenda *agenda, const char *path, Problem *problem)
{
    bool ok = output_spares(path, agenda->experiment.file.name, problem);
    for (int i = 0; i < agenda->count; i++) {
        const Trial *trial = agenda->trials[i];
        for (int player = 0; ok && player < trial->players; player++) {
            ok = output_spares(path, trial->sources[player].file.name, problem);
        }
        for (size_t file = 0; ok && file < trial->collection.path_count; file++) {
            ok = output_spares(path, trial->collection.paths[file], problem);
        }
    }
    return ok;
}

void agenda_announce(Agenda *agenda)
{
    Buffer warnings = {0};
    Seed seed = {0};
    for (int i = 0; i < agenda->count; i++) {
        trial_warnings(&warnings, agenda->trials[i]);
        if (!agenda->trials[i]->has_seed) {
            seed = (Seed){.value = seed_settle(seed), .given = true};
            trial_seed(agenda->trials[i], seed.value);
        }
    }
    stream_send(stderr, &warnings);
}

bool agenda_share(Agenda *agenda, Cluster *cluster, Problem *problem)
{
    cluster_note(cluster, agenda->experiment.file.bytes,
                 agenda->experiment.file.length);
    for (int i = 0; i < agenda->count; i++) {
        pool_note(agenda->trials[i], cluster);
    }
    if (!cluster_agree(cluster, true, problem)) {
        return false;
    }
    for (int i = 0; i < agenda->count; i++) {
        uint64_t seed = agenda->trials[i]->plan.seed;
        cluster_follow(cluster, &seed, sizeof seed);
        trial_seed(agenda->trials[i], seed);
    }
    return true;
}

void agenda_free(Agenda *agenda)
{
    for (int i = 0; i < agenda->count; i++) {
        trial_free(agenda->trials[i]);
    }
    experiment_free(&agenda->experiment);
}
