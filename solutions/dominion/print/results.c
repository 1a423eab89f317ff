#include "dominion/print/results.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/escape.h"
#include "common/memory.h"
#include "common/utf8.h"
#include "dominion/print/cells.h"
#include "dominion/print/rows.h"
#include "dominion/run/loop.h"

static void add_figure(Figures *figures, char *name, int player, Estimate estimate)
{
    figures->items[figures->count++] = (Figure){name, player, estimate, false};
}

Figures figures_new(const Trial *trial, int variant, Language language)
{
    const Census *census = &trial->censuses[variant];
    Figures figures = {0};
    add_figure(&figures, memory_string("turns"), -1, summary_turns(&census->summary));
    for (int player = 0; player < trial->players; player++) {
        if (trial->players > 1) {
            add_figure(&figures, memory_string("score"), player,
                       summary_score(&census->summary, player));
            figures.items[figures.count - 1].is_share = true;
        }
        add_figure(&figures, memory_string("points"), player,
                   sums_estimate(&census->summary.points[player]));
        for (int i = 0; i < trial->counts.count; i++) {
            add_figure(
                &figures,
                count_name(trial->counts.items[i], &trial->kingdom.catalog, language),
                player, sums_estimate(&census->counts[player][i]));
        }
    }
    return figures;
}

void figures_free(Figures *figures)
{
    for (int i = 0; i < figures->count; i++) {
        free(figures->items[i].name);
    }
}

static const Census *best_census(const Trial *trial)
{
    return &trial->censuses[trial->order[0]];
}

const char *results_measure(const Trial *trial)
{
    static const char *const NAMES[] = {"score", "turns", "points", "count"};
    return NAMES[trial->rank];
}

void results_add_notes(Buffer *out, const Trial *trial)
{
    const Census *census = best_census(trial);
    add_grouped(out, trial->games);
    buffer_printf(out, " game%s, seed %" PRIu64, trial->games == 1 ? "" : "s",
                  trial->plan.seed);
    if (trial->axis_count > 0) {
        char *label = trial_label(trial, trial->order[0]);
        buffer_printf(out, ", %s %s", trial->variant_count > 1 ? "best with" : "with",
                      label);
        free(label);
    }
    buffer_add(out, "; ");
    add_grouped(out, census->summary.unfinished);
    buffer_add(out, " unfinished.\n");
    if (census->summary.unfinished > 0) {
        buffer_printf(
            out,
            "Those %s the limit of %d turns. They are not in the mean of turns%s.\n",
            trial->plan.goal_copies > 0 ? "ended short of the goal, or reached"
                                        : "reached",
            loop_max_turns(&trial->plan), trial->players > 1 ? ", and score 0" : "");
    }
    if (census->missed_stacks > 0) {
        buffer_add(out, "A stacked card was not in the deck to be drawn in ");
        add_grouped(out, census->missed_stacks);
        buffer_add(out, " of the games.\n");
    }
}

Grid results_ranking(const Trial *trial)
{
    const bool is_share = trial->rank == RANK_SCORE;
    char *titles =
        string_printf("<variant|%s|95%% interval|behind|95%% interval|unfinished",
                      results_measure(trial));
    Grid grid = grid_new(titles);
    free(titles);
    for (int place = 0; place < trial->variant_count; place++) {
        const int variant = trial->order[place];
        char *label = trial_label(trial, variant);
        grid_add(&grid, "%s", label);
        free(label);
        const Estimate measure = simulate_measure(trial, variant);
        cell_number(&grid, measure.mean, is_share);
        cell_interval(&grid, measure, is_share);
        if (place == 0) {
            grid_add_empty(&grid);
            grid_add_empty(&grid);
        } else {
            const Estimate behind = simulate_lead(trial, trial->order[0], variant);
            cell_number(&grid, behind.mean, is_share);
            cell_interval(&grid, behind, is_share);
        }
        cell_count(&grid, trial->censuses[variant].summary.unfinished);
    }
    return grid;
}

Grid results_wins(const Trial *trial)
{
    const Summary *summary = &best_census(trial)->summary;
    Grid grid = grid_new("<player|wins|ties|losses|score|95% interval");
    for (int player = 0; player < trial->players; player++) {
        grid_add(&grid, "%d %s", player + 1, trial->strategies[player].name);
        for (Result result = RESULT_WIN; result >= RESULT_LOSS; result--) {
            cell_count(&grid, summary->results[player][result]);
        }
        cell_number(&grid, summary_score(summary, player).mean, true);
        cell_interval(&grid, summary_score(summary, player), true);
    }
    return grid;
}

static void add_estimate(Grid *grid, Estimate estimate, bool is_share)
{
    cell_number(grid, estimate.mean, is_share);
    cell_interval(grid, estimate, is_share);
    cell_number(grid, is_share ? NAN : estimate.sd, false);
}

/* The turns round the median, on which a solo game is most likely to reach its goal. */
static void add_finished_by(Grid *grid, const Summary *summary)
{
    const int median = summary_median(summary);
    for (int turn = median - 2; median > 0 && turn <= median + 2; turn++) {
        if (turn > 0 && turn <= MOST_TURNS && summary->ended_on[turn] > 0) {
            grid_add(grid, "done by turn %d", turn);
            add_estimate(grid, summary_finished_by(summary, turn), true);
        }
    }
}

Grid results_figures(const Trial *trial, Language language)
{
    Grid grid = grid_new("<measure|mean|95% interval|sd");
    Figures figures = figures_new(trial, trial->order[0], language);
    for (const Figure *figure = figures.items; figure < figures.items + figures.count;
         figure++) {
        if (figure->is_share) {
            continue; /* the score is in the table of wins */
        }
        if (figure->player >= 0 && trial->players > 1) {
            grid_add(&grid, "%s of player %d", figure->name, figure->player + 1);
        } else {
            grid_add(&grid, "%s", figure->name);
        }
        add_estimate(&grid, figure->estimate, false);
    }
    figures_free(&figures);
    if (trial->plan.goal_copies > 0) {
        add_finished_by(&grid, &best_census(trial)->summary);
    }
    return grid;
}

/* The margin is to the farther end of the interval. */
static void add_with_margin(Grid *grid, Estimate estimate, double scale, int decimals)
{
    const double margin =
        fmax(estimate.ci95[1] - estimate.mean, estimate.mean - estimate.ci95[0]);
    if (isnan(margin)) {
        grid_add(grid, "%.*f", decimals, scale * estimate.mean);
    } else {
        grid_add(grid, "%.*f ±%.*f", decimals, scale * estimate.mean, decimals,
                 scale * margin);
    }
}

Grid results_by_turn(const Trial *trial, int player)
{
    const TurnTally *turns = best_census(trial)->turns[player];
    Buffer titles = {0};
    buffer_add(&titles, "turn|games|coins|points");
    for (int i = 0; i < PURSE_COUNT; i++) {
        buffer_printf(&titles, "|%% with %d+", PURSES[i]);
    }
    Grid grid = grid_new(buffer_text(&titles));
    buffer_free(&titles);
    for (int turn = 0; turn < CENSUS_TURNS && turns[turn].coins.count > 0; turn++) {
        const TurnTally *tally = &turns[turn];
        grid_add(&grid, "%d", turn + 1);
        cell_count(&grid, tally->coins.count);
        add_with_margin(&grid, sums_estimate(&tally->coins), 1, 2);
        add_with_margin(&grid, sums_estimate(&tally->points), 1, 2);
        for (int i = 0; i < PURSE_COUNT; i++) {
            add_with_margin(
                &grid, share_estimate(tally->reached[i], tally->coins.count), 100, 1);
        }
    }
    return grid;
}

Grid results_overview(const Results *results)
{
    Grid grid = grid_new("<trial|<measure|mean|95% interval|unfinished");
    for (int i = 0; i < results->count; i++) {
        const Trial *trial = results->trials[i];
        const Summary *summary = &best_census(trial)->summary;
        const Estimate measure = trial->rank == RANK_TURNS
                                     ? summary_turns(summary)
                                     : simulate_measure(trial, trial->order[0]);
        char *counted = count_name(trial->counts.items[0], &trial->kingdom.catalog,
                                   results->language);
        grid_add(&grid, "%s", trial->title);
        grid_add(&grid, "%s",
                 trial->rank == RANK_COUNT ? counted : results_measure(trial));
        free(counted);
        cell_number(&grid, measure.mean, trial->rank == RANK_SCORE);
        cell_interval(&grid, measure, trial->rank == RANK_SCORE);
        cell_count(&grid, summary->unfinished);
    }
    return grid;
}

static void add_table(Buffer *out, Grid grid)
{
    buffer_add(out, "\n");
    grid_finish_text(&grid, out);
}

static void add_title(Buffer *out, const char *title)
{
    utf8_add_visible(out, title, strlen(title));
    buffer_add(out, "\n");
}

static void write_trial(Buffer *out, const Trial *trial, const Results *results)
{
    add_title(out, trial->title);
    results_add_notes(out, trial);
    if (trial->variant_count > 1) {
        add_table(out, results_ranking(trial));
    }
    if (trial->players > 1) {
        add_table(out, results_wins(trial));
    }
    add_table(out, results_figures(trial, results->language));
    for (int player = 0; results->by_turn && player < trial->players; player++) {
        buffer_printf(out, "\nPlayer %d, turn by turn; ± is the 95%% interval\n",
                      player + 1);
        add_table(out, results_by_turn(trial, player));
    }
}

void results_write_text(Buffer *out, const Results *results)
{
    if (results->title != NULL) {
        add_title(out, results->title);
        add_table(out, results_overview(results));
    }
    for (int i = 0; i < results->count; i++) {
        buffer_add(out, results->title != NULL ? "\n\n" : "");
        write_trial(out, results->trials[i], results);
    }
}

static void add_csv_row(Buffer *out, const Trial *trial, int place, Figure figure)
{
    const Summary *summary = &trial->censuses[trial->order[place]].summary;
    char *label = trial_label(trial, trial->order[place]);
    char *prefix = rows_prefix(trial->title, label);
    buffer_printf(out, "%s%d,%" PRIu64 ",%lld,%lld,", prefix, place + 1,
                  trial->plan.seed, summary->games, summary->unfinished);
    free(prefix);
    free(label);
    if (figure.player >= 0) {
        buffer_printf(out, "%d,", figure.player + 1);
        escape_csv(out, trial->strategies[figure.player].name);
    }
    buffer_add(out, figure.player >= 0 ? "," : ",,");
    for (Result result = RESULT_WIN; result >= RESULT_LOSS; result--) {
        if (figure.player >= 0 && trial->players > 1) {
            buffer_printf(out, "%lld", summary->results[figure.player][result]);
        }
        buffer_add(out, ",");
    }
    escape_csv(out, figure.name);
    const Estimate *estimate = &figure.estimate;
    const double numbers[] = {estimate->mean, estimate->sd, estimate->ci95[0],
                              estimate->ci95[1]};
    for (int i = 0; i < 4; i++) {
        buffer_add(out, ",");
        if (!isnan(numbers[i])) {
            buffer_printf(out, "%.10g", numbers[i]);
        }
    }
    buffer_add(out, ",1\n");
}

static void add_csv_turns(Buffer *out, const Trial *trial, int place, int player)
{
    const TurnTally *turns = trial->censuses[trial->order[place]].turns[player];
    for (int turn = 0; turn < CENSUS_TURNS && turns[turn].coins.count > 0; turn++) {
        const TurnTally *tally = &turns[turn];
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "coins@%d", turn + 1);
        add_csv_row(out, trial, place,
                    (Figure){name, player, sums_estimate(&tally->coins), false});
        snprintf(name, sizeof name, "points@%d", turn + 1);
        add_csv_row(out, trial, place,
                    (Figure){name, player, sums_estimate(&tally->points), false});
    }
}

static void add_csv_variant(Buffer *out, const Trial *trial, int place,
                            const Results *results)
{
    const int variant = trial->order[place];
    Figures figures = figures_new(trial, variant, results->language);
    if (trial->variant_count > 1) {
        char name[] = "behind";
        add_csv_row(
            out, trial, place,
            (Figure){name, 0, simulate_lead(trial, trial->order[0], variant), false});
    }
    for (int i = 0; i < figures.count; i++) {
        add_csv_row(out, trial, place, figures.items[i]);
    }
    figures_free(&figures);
    for (int player = 0; results->by_turn && player < trial->players; player++) {
        add_csv_turns(out, trial, place, player);
    }
}

void results_write_csv(Buffer *out, const Results *results)
{
    buffer_add(out,
               "trial,variant,rank,seed,games,unfinished,player,strategy,wins,ties,"
               "losses,measure,mean,sd,ci95_low,ci95_high,format\n");
    for (int i = 0; i < results->count; i++) {
        for (int place = 0; place < results->trials[i]->variant_count; place++) {
            add_csv_variant(out, results->trials[i], place, results);
        }
    }
}
