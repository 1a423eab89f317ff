#include "dominion/print/results.h"

#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "dominion/print/cells.h"
#include "dominion/print/phrases.h"
#include "dominion/run/loop.h"

char *results_title(const Results *results)
{
    return results->title != NULL
               ? memory_string(results->title)
               : trial_players(results->trials[0], results->language);
}

const Census *results_best(const Trial *trial)
{
    return &trial->censuses[trial->order[0]];
}

const char *results_measure(const Trial *trial, Language language)
{
    static const Phrase NAMES[] = {[RANK_SCORE] = PHRASE_SCORE,
                                   [RANK_TURNS] = PHRASE_TURNS,
                                   [RANK_POINTS] = PHRASE_POINTS,
                                   [RANK_COUNT] = PHRASE_COUNT};
    return phrase(NAMES[trial->rank], language);
}

static void add_games(Buffer *out, const Trial *trial, Language language)
{
    buffer_printf(out,
                  phrase(trial->games == 1 ? PHRASE_ONE_GAME : PHRASE_GAMES, language),
                  grouped(trial->games).text, (unsigned long long)trial->plan.seed);
    if (trial->axis_count > 0) {
        const Phrase with = trial->variant_count > 1 ? PHRASE_BEST_WITH : PHRASE_WITH;
        char *label = trial_label(trial, trial->order[0]);
        buffer_printf(out, phrase(with, language), label);
        free(label);
    }
    buffer_printf(out, phrase(PHRASE_UNFINISHED, language),
                  grouped(results_best(trial)->summary.unfinished).text);
    buffer_add(out, "\n");
}

static void explain_unfinished(Buffer *out, const Trial *trial, Language language)
{
    const Phrase cause =
        trial->plan.goal_copies > 0 ? PHRASE_SHORT_OF_GOAL : PHRASE_AT_LIMIT;
    const Phrase effect =
        trial->players > 1 ? PHRASE_NOT_IN_MEAN_OR_SCORE : PHRASE_NOT_IN_MEAN;
    buffer_printf(out, phrase(cause, language), loop_max_turns(&trial->plan));
    buffer_printf(out, "%s\n", phrase(effect, language));
}

void results_add_notes(Buffer *out, const Trial *trial, Language language)
{
    const Census *census = results_best(trial);
    add_games(out, trial, language);
    if (census->summary.unfinished > 0) {
        explain_unfinished(out, trial, language);
    }
    if (census->missed_stacks > 0) {
        buffer_printf(out, phrase(PHRASE_MISSED_STACKS, language),
                      grouped(census->missed_stacks).text);
        buffer_add(out, "\n");
    }
}

Estimate results_gain(const Trial *trial)
{
    return simulate_lead(trial, VARIANT_FOUND, VARIANT_WRITTEN);
}

bool results_are_confirmed(const Trial *trial)
{
    return results_gain(trial).ci95[0] > 0;
}

void results_add_verdict(Buffer *out, const Trial *trial, Language language)
{
    char *found = trial_label(trial, VARIANT_FOUND);
    char *written = trial_label(trial, VARIANT_WRITTEN);
    if (strcmp(found, written) == 0) {
        buffer_add(out, phrase(PHRASE_NOTHING_FOUND, language));
    } else {
        const Phrase verdict =
            results_are_confirmed(trial) ? PHRASE_CONFIRMED : PHRASE_UNCONFIRMED;
        buffer_printf(out, phrase(verdict, language), found);
    }
    buffer_add(out, "\n");
    free(written);
    free(found);
}
