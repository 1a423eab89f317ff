#include "dominion/print/tables.h"

#include <math.h>
#include <stdlib.h>

#include "dominion/print/cells.h"
#include "dominion/print/phrases.h"

enum { TURNS_AROUND_MEDIAN = 2 };

/* Adds a cell of text, and frees it. */
static void give_cell(Grid *grid, char *text)
{
    grid_add(grid, "%s", text);
    free(text);
}

static char *counted(const Trial *trial, int index, Language language)
{
    return count_name(trial->counts.items[index], &trial->kingdom.catalog, language);
}

static void add_overview_row(Grid *grid, const Trial *trial, Language language)
{
    const Summary *summary = &results_best(trial)->summary;
    grid_add(grid, "%s", trial->title);
    if (trial->rank == RANK_COUNT) {
        give_cell(grid, counted(trial, 0, language));
    } else {
        grid_add(grid, "%s", results_measure(trial, language));
    }
    cell_estimate(grid,
                  trial->rank == RANK_TURNS ? summary_turns(summary)
                                            : simulate_measure(trial, trial->order[0]),
                  trial->rank == RANK_SCORE, language);
    cell_count(grid, summary->unfinished);
}

Grid table_overview(const Results *results)
{
    Grid grid = grid_new(phrase(PHRASE_OVERVIEW_TITLES, results->language));
    for (int i = 0; i < results->count; i++) {
        add_overview_row(&grid, results->trials[i], results->language);
    }
    return grid;
}

Grid table_ranking(const Trial *trial, Language language)
{
    const bool is_share = trial->rank == RANK_SCORE;
    char *titles = string_printf(phrase(PHRASE_RANKING_TITLES, language),
                                 results_measure(trial, language));
    Grid grid = grid_new(titles);
    free(titles);
    for (int place = 0; place < trial->variant_count; place++) {
        const int variant = trial->order[place];
        give_cell(&grid, trial_label(trial, variant));
        cell_estimate(&grid, simulate_measure(trial, variant), is_share, language);
        if (place == 0) {
            grid_add_empty(&grid);
            grid_add_empty(&grid);
        } else {
            cell_estimate(&grid, simulate_lead(trial, trial->order[0], variant),
                          is_share, language);
        }
        cell_count(&grid, trial->censuses[variant].summary.unfinished);
    }
    return grid;
}

Grid table_wins(const Trial *trial, Language language)
{
    const Summary *summary = &results_best(trial)->summary;
    Grid grid = grid_new(phrase(PHRASE_WINS_TITLES, language));
    for (int player = 0; player < trial->players; player++) {
        grid_add(&grid, "%d %s", player + 1, trial->strategies[player].name);
        for (Result result = RESULT_WIN; result >= RESULT_LOSS; result--) {
            cell_count(&grid, summary->results[player][result]);
        }
        cell_estimate(&grid, summary_score(summary, player), true, language);
    }
    return grid;
}

/* The rest of a row of figures, after its name. */
static void add_figure(Grid *grid, Estimate estimate, bool is_share, Language language)
{
    cell_estimate(grid, estimate, is_share, language);
    cell_number(grid, is_share ? NAN : estimate.sd, false);
}

static void name_figure(Grid *grid, const Trial *trial, int player, const char *name,
                        Language language)
{
    if (trial->players > 1) {
        grid_add(grid, phrase(PHRASE_OF_PLAYER, language), name, player + 1);
    } else {
        grid_add(grid, "%s", name);
    }
}

static void add_player(Grid *grid, const Trial *trial, int player, Language language)
{
    const Census *census = results_best(trial);
    name_figure(grid, trial, player, phrase(PHRASE_POINTS, language), language);
    add_figure(grid, sums_estimate(&census->summary.points[player]), false, language);
    for (int i = 0; i < trial->counts.count; i++) {
        char *name = counted(trial, i, language);
        name_figure(grid, trial, player, name, language);
        add_figure(grid, sums_estimate(&census->counts[player][i]), false, language);
        free(name);
    }
}

/* The turns on which a solo game is most likely to reach its goal. */
static void add_finished_by(Grid *grid, const Summary *summary, Language language)
{
    const int median = summary_median(summary);
    for (int turn = 1; median > 0 && turn <= MOST_TURNS; turn++) {
        if (abs(turn - median) <= TURNS_AROUND_MEDIAN && summary->ended_on[turn] > 0) {
            grid_add(grid, phrase(PHRASE_DONE_BY, language), turn);
            add_figure(grid, summary_finished_by(summary, turn), true, language);
        }
    }
}

Grid table_figures(const Trial *trial, Language language)
{
    const Summary *summary = &results_best(trial)->summary;
    Grid grid = grid_new(phrase(PHRASE_FIGURES_TITLES, language));
    grid_add(&grid, "%s", phrase(PHRASE_TURNS, language));
    add_figure(&grid, summary_turns(summary), false, language);
    for (int player = 0; player < trial->players; player++) {
        add_player(&grid, trial, player, language);
    }
    if (trial->plan.goal_copies > 0) {
        add_finished_by(&grid, summary, language);
    }
    return grid;
}

static Grid start_by_turn(Language language)
{
    Buffer titles = {0};
    buffer_add(&titles, phrase(PHRASE_BY_TURN_TITLES, language));
    for (int i = 0; i < PURSE_COUNT; i++) {
        buffer_printf(&titles, phrase(PHRASE_PURSE_TITLE, language), PURSES[i]);
    }
    const Grid grid = grid_new(buffer_text(&titles));
    buffer_free(&titles);
    return grid;
}

Grid table_by_turn(const Trial *trial, int player, Language language)
{
    const TurnTally *turns = results_best(trial)->turns[player];
    Grid grid = start_by_turn(language);
    for (int turn = 0; turn < CENSUS_TURNS && turns[turn].coins.count > 0; turn++) {
        const TurnTally *tally = &turns[turn];
        const long long games = tally->coins.count;
        grid_add(&grid, "%d", turn + 1);
        cell_count(&grid, games);
        cell_with_margin(&grid, sums_estimate(&tally->coins), false);
        cell_with_margin(&grid, sums_estimate(&tally->points), false);
        for (int i = 0; i < PURSE_COUNT; i++) {
            cell_with_margin(&grid, share_estimate(tally->reached[i], games), true);
        }
    }
    return grid;
}
