#include "dominion/print/as_json.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "common/json.h"

enum { VERSION = 1 };

static json_t *from_sums(const Sums *sums)
{
    return json_from_estimate(sums_estimate(sums));
}

static void set_numbered(json_t *object, int number, json_t *value)
{
    char key[NAME_SIZE];
    snprintf(key, sizeof key, "%d", number);
    json_object_set_new(object, key, value);
}

static json_t *from_counts(const Trial *trial, const Census *census, int player)
{
    json_t *counts = json_object();
    for (int i = 0; i < trial->counts.count; i++) {
        char *name =
            count_name(trial->counts.items[i], &trial->kingdom.catalog, ENGLISH);
        json_object_set_new(counts, name, from_sums(&census->counts[player][i]));
        free(name);
    }
    return counts;
}

static json_t *from_turns(const TurnTally *tallies)
{
    json_t *turns = json_array();
    for (int turn = 0; turn < CENSUS_TURNS && tallies[turn].coins.count > 0; turn++) {
        const TurnTally *tally = &tallies[turn];
        json_t *reached = json_object();
        for (int i = 0; i < PURSE_COUNT; i++) {
            const Estimate share =
                share_estimate(tally->reached[i], tally->coins.count);
            set_numbered(reached, PURSES[i], json_from_estimate(share));
        }
        json_array_append_new(
            turns,
            json_pack("{s:i, s:I, s:o, s:o, s:o}", "turn", turn + 1, "games",
                      (json_int_t)tally->coins.count, "coins", from_sums(&tally->coins),
                      "points", from_sums(&tally->points), "coins_at_least", reached));
    }
    return turns;
}

static json_t *from_player(const Trial *trial, const Census *census, int player,
                           bool by_turn)
{
    const long long *results = census->summary.results[player];
    json_t *json =
        json_pack("{s:o}", "name", json_from_text(trial->strategies[player].name));
    if (trial->players > 1) {
        json_object_update_new(
            json,
            json_pack("{s:I, s:I, s:I, s:o}", "wins", (json_int_t)results[RESULT_WIN],
                      "ties", (json_int_t)results[RESULT_TIE], "losses",
                      (json_int_t)results[RESULT_LOSS], "score",
                      json_from_estimate(summary_score(&census->summary, player))));
    }
    json_object_set_new(json, "points", from_sums(&census->summary.points[player]));
    json_object_set_new(json, "counts", from_counts(trial, census, player));
    if (by_turn) {
        json_object_set_new(json, "by_turn", from_turns(census->turns[player]));
    }
    return json;
}

static json_t *from_values(const Trial *trial, int variant)
{
    json_t *values = json_object();
    for (int axis = 0; axis < trial->axis_count; axis++) {
        const double value = trial->variants[variant]->values[axis];
        char *name = trial_axis_name(trial, axis);
        json_object_set_new(values, name,
                            value == floor(value) ? json_integer((json_int_t)value)
                                                  : json_real(value));
        free(name);
    }
    return values;
}

static json_t *from_endings(const Summary *summary)
{
    json_t *ended_on = json_object();
    for (int turn = 0; turn <= MOST_TURNS; turn++) {
        if (summary->ended_on[turn] > 0) {
            set_numbered(ended_on, turn, json_integer(summary->ended_on[turn]));
        }
    }
    return ended_on;
}

static json_t *from_variant(const Trial *trial, int variant, bool by_turn)
{
    const Census *census = &trial->censuses[variant];
    const Summary *summary = &census->summary;
    json_t *players = json_array();
    for (int player = 0; player < trial->players; player++) {
        json_array_append_new(players, from_player(trial, census, player, by_turn));
    }
    return json_pack("{s:o, s:I, s:I, s:I, s:o, s:o, s:o, s:o}", "set",
                     from_values(trial, variant), "games", (json_int_t)summary->games,
                     "unfinished", (json_int_t)summary->unfinished, "missed_stacks",
                     (json_int_t)census->missed_stacks, "turns",
                     json_from_estimate(summary_turns(summary)), "ended_on",
                     from_endings(summary), "counts", from_counts(trial, census, 0),
                     "players", players);
}

static json_t *from_ranking(const Trial *trial, bool by_turn)
{
    json_t *variants = json_array();
    for (int place = 0; place < trial->variant_count; place++) {
        const int variant = trial->order[place];
        json_t *json = json_pack(
            "{s:i, s:o, s:o}", "rank", place + 1, "value",
            json_from_estimate(simulate_measure(trial, variant)), "behind",
            json_from_estimate(simulate_lead(trial, trial->order[0], variant)));
        json_object_update_new(json, from_variant(trial, variant, by_turn));
        json_array_append_new(variants, json);
    }
    return variants;
}

/* The seed is a string, since many readers of JSON would round one of 64 bits. */
static json_t *from_trial(const Trial *trial, bool by_turn)
{
    json_t *json = json_pack("{s:i, s:o, s:o}", "version", VERSION, "title",
                             json_from_text(trial->title), "seed",
                             json_sprintf("%" PRIu64, trial->plan.seed));
    json_object_update_new(json, from_variant(trial, trial->order[0], by_turn));
    if (trial->variant_count > 1) {
        json_object_set_new(json, "measure",
                            json_string(results_measure(trial, ENGLISH)));
        json_object_set_new(json, "variants", from_ranking(trial, by_turn));
    }
    return json;
}

static json_t *from_experiment(const Results *results)
{
    json_t *trials = json_array();
    for (int i = 0; i < results->count; i++) {
        json_array_append_new(trials, from_trial(results->trials[i], results->by_turn));
    }
    return json_pack("{s:i, s:o, s:o}", "version", VERSION, "title",
                     json_from_text(results->title), "trials", trials);
}

static json_t *from_search(const Trial *trial)
{
    return json_pack("{s:o, s:o, s:b}", "found", from_values(trial, VARIANT_FOUND),
                     "gain", json_from_estimate(results_gain(trial)), "confirmed",
                     results_are_confirmed(trial));
}

void as_json_print(FILE *out, const Results *results)
{
    json_t *json = results->title != NULL
                       ? from_experiment(results)
                       : from_trial(results->trials[0], results->by_turn);
    if (results->is_optimised) {
        json_object_update_new(json, from_search(results->trials[0]));
    }
    json_print(out, json);
}
