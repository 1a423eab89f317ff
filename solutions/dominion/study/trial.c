#include "dominion/study/trial.h"

#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "dominion/print/phrases.h"
#include "dominion/strategy/warnings.h"
#include "dominion/study/setup.h"

char *trial_players(const Trial *trial, Language language)
{
    Buffer names = {0};
    buffer_add(&names, trial->strategies[0].name);
    for (int player = 1; player < trial->players; player++) {
        buffer_add(&names, phrase(player == 1 ? PHRASE_AGAINST : PHRASE_AND, language));
        buffer_add(&names, trial->strategies[player].name);
    }
    buffer_add(&names, trial->players == 1 ? phrase(PHRASE_ALONE, language) : "");
    return buffer_release(&names);
}

Trial *trial_new(const char *title, const Settings *settings, Problem *problem)
{
    Trial *trial = memory_new(1, sizeof *trial);
    trial->collection = collection_new();
    trial->games = USUAL_GAMES;
    trial->guarded = true;
    trial->rank = RANK_UNSET;
    if (!setup_trial(trial, settings, problem)) {
        trial_free(trial);
        return NULL;
    }
    trial->title = title != NULL ? memory_string(title) : trial_players(trial, ENGLISH);
    return trial;
}

static Parameters overrides_for(const Trial *trial, int player, const double *values)
{
    Parameters overrides = {0};
    for (int axis = 0; axis < trial->axis_count; axis++) {
        if (trial->axes[axis].player == player) {
            Parameter *parameter = &overrides.items[overrides.count++];
            memcpy(parameter->name, trial->axes[axis].name, NAME_SIZE);
            parameter->value = values[axis];
        }
    }
    return overrides;
}

/* A strategy is read again with its params' new values, which then cost nothing. */
bool trial_add_variant(Trial *trial, const double *values, Problem *problem)
{
    Variant *variant = memory_new(1, sizeof *variant);
    trial->variants[trial->variant_count++] = variant;
    variant->plan = trial->plan;
    memcpy(variant->values, values, (size_t)trial->axis_count * sizeof *values);
    for (int player = 0; player < trial->players; player++) {
        const Parameters overrides = overrides_for(trial, player, values);
        const Strategy *strategy = &trial->strategies[player];
        if (overrides.count > 0) {
            strategy = &variant->strategies[player];
            if (!source_read(&trial->sources[player], &trial->collection.catalog,
                             &overrides, &variant->strategies[player], problem)) {
                return false;
            }
        }
        variant->bots[player] = (Bot){.strategy = strategy, .guarded = trial->guarded};
        variant->plan.players[player] = bot_player(&variant->bots[player]);
    }
    return true;
}

bool trial_add_all_variants(Trial *trial, Problem *problem)
{
    int total = 1;
    for (int axis = 0; axis < trial->axis_count; axis++) {
        total *= trial->axes[axis].count;
    }
    for (int number = 0; number < total; number++) {
        double values[MOST_AXES] = {0};
        for (int axis = trial->axis_count - 1, rest = number; axis >= 0; axis--) {
            values[axis] = trial->axes[axis].values[rest % trial->axes[axis].count];
            rest /= trial->axes[axis].count;
        }
        if (!trial_add_variant(trial, values, problem)) {
            return false;
        }
    }
    return true;
}

void trial_clear(Trial *trial)
{
    for (int i = 0; i < trial->variant_count; i++) {
        for (int player = 0; player < trial->players; player++) {
            strategy_free(&trial->variants[i]->strategies[player]);
        }
        free(trial->variants[i]);
    }
    trial->variant_count = 0;
    free(trial->censuses);
    trial->censuses = NULL;
    sweep_free(&trial->sweep);
    trial->sweep = (Sweep){0};
}

void trial_seed(Trial *trial, uint64_t seed)
{
    trial->has_seed = true;
    trial->plan.seed = seed;
    for (int i = 0; i < trial->variant_count; i++) {
        trial->variants[i]->plan.seed = seed;
    }
}

char *trial_axis_name(const Trial *trial, int axis)
{
    const Axis *found = &trial->axes[axis];
    return found->player == 0 ? memory_string(found->name)
                              : string_printf("%d:%s", found->player + 1, found->name);
}

char *trial_label(const Trial *trial, int variant)
{
    Buffer label = {0};
    buffer_add(&label, "");
    for (int axis = 0; axis < trial->axis_count; axis++) {
        char *name = trial_axis_name(trial, axis);
        buffer_printf(&label, "%s%s=%.10g", axis > 0 ? ", " : "", name,
                      trial->variants[variant]->values[axis]);
        free(name);
    }
    return buffer_release(&label);
}

static void add_once(Buffer *out, const Buffer *text)
{
    if (strstr(buffer_text(out), buffer_text(text)) == NULL) {
        buffer_add(out, buffer_text(text));
    }
}

static bool stacks_a_given_hand(const Deal *deal)
{
    bool found = false;
    for (int i = 0; i < deal->stack_count; i++) {
        found |= deal->stacks[i].turn == 1 && deal->hand.count > 0;
    }
    return found;
}

void trial_warnings(Buffer *out, const Trial *trial)
{
    add_once(out, &trial->warnings);
    add_once(out, &trial->collection.warnings);
    for (int player = 0; player < trial->players; player++) {
        /* In a sweep, a rule that is idle at one end of the range is no mistake. */
        const Strategy *strategy = trial->variant_count == 1
                                       ? trial->variants[0]->bots[player].strategy
                                       : &trial->strategies[player];
        Buffer found = {0};
        warnings_find(&found, trial->sources[player].file.name, strategy,
                      &trial->kingdom);
        if (stacks_a_given_hand(&trial->deals[player])) {
            buffer_printf(
                &found, "%s: warning: it has a first hand, so turn 1 is not stacked\n",
                trial->sources[player].file.name);
        }
        add_once(out, &found);
        buffer_free(&found);
    }
}

void trial_free(Trial *trial)
{
    if (trial == NULL) {
        return;
    }
    trial_clear(trial);
    buffer_free(&trial->warnings);
    for (int player = 0; player < MOST_PLAYERS; player++) {
        strategy_free(&trial->strategies[player]);
        source_free(&trial->sources[player]);
    }
    collection_free(&trial->collection);
    free(trial->title);
    free(trial);
}
