#include "dominion/print/report.h"

#include <stddef.h>
#include <stdlib.h>

#include "common/chart.h"
#include "common/html.h"

static const char STYLE[] =
    "body{font:16px/1.5 system-ui,sans-serif;color:#1b1b1b;background:#fff;"
    "max-width:58rem;margin:0 auto;padding:0 .75rem 2rem;overflow-wrap:break-word}\n"
    "h1{font-size:1.5rem;line-height:1.25}h2{font-size:1.2rem;margin-top:2.5rem}\n"
    ".wide{overflow-x:auto;margin:1rem 0}table{border-collapse:collapse}\n"
    "th,td{padding:.2rem .6rem;text-align:right;white-space:nowrap;"
    "font-variant-numeric:tabular-nums;border-bottom:1px solid #ddd}\n"
    "th{border-color:#666}.text{text-align:left}summary{cursor:pointer}\n"
    ".charts{display:flex;flex-wrap:wrap;gap:1.5rem;align-items:flex-start;margin:1."
    "5rem 0}\n"
    "svg{max-width:100%;height:auto}footer{margin-top:3rem;color:#555;font-size:."
    "875rem}\n";

static void add_table(Buffer *out, Grid grid)
{
    buffer_add(out, "<div class=\"wide\" tabindex=\"0\">");
    grid_finish_html(&grid, out);
    buffer_add(out, "</div>\n");
}

static ChartBar bar_of(const char *label, Estimate estimate)
{
    return (ChartBar){label, estimate.mean, estimate.ci95[0], estimate.ci95[1]};
}

static void chart_scores(Buffer *out, const Trial *trial, const Summary *summary)
{
    ChartBar bars[MOST_PLAYERS];
    for (int player = 0; player < trial->players; player++) {
        bars[player] =
            bar_of(trial->strategies[player].name, summary_score(summary, player));
    }
    const Chart chart = {
        .title = "Who wins", .value_label = "wins, and half of ties", .is_share = true};
    chart_bars(out, &chart, bars, (size_t)trial->players);
}

static void chart_ranking(Buffer *out, const Trial *trial)
{
    enum { MOST_BARS = 24 };
    const int count =
        trial->variant_count < MOST_BARS ? trial->variant_count : MOST_BARS;
    ChartBar bars[MOST_BARS];
    char *labels[MOST_BARS];
    for (int place = 0; place < count; place++) {
        labels[place] = trial_label(trial, trial->order[place]);
        bars[place] = bar_of(
            labels[place], simulate_lead(trial, trial->order[0], trial->order[place]));
    }
    const Chart chart = {.title = "How far behind the best, in the same games",
                         .value_label = results_measure(trial),
                         .is_share = trial->rank == RANK_SCORE};
    chart_bars(out, &chart, bars, (size_t)count);
    for (int place = 0; place < count; place++) {
        free(labels[place]);
    }
}

static void chart_turns(Buffer *out, const Summary *summary)
{
    double shares[MOST_TURNS + 1];
    int first = MOST_TURNS + 1;
    int last = -1;
    for (int turn = 0; turn <= MOST_TURNS; turn++) {
        shares[turn] = (double)summary->ended_on[turn] / (double)summary->games;
        if (summary->ended_on[turn] > 0) {
            first = turn < first ? turn : first;
            last = turn;
        }
    }
    if (last >= 0) {
        const Chart chart = {.title = "The turn on which a game finishes",
                             .x_label = "turn",
                             .value_label = "share of games",
                             .is_share = true};
        const ChartSeries series = {.values = &shares[first],
                                    .first_x = first,
                                    .count = (size_t)(last - first) + 1};
        chart_histogram(out, &chart, &series, 1);
    }
}

/* A line stops where fewer than one game in twenty is still going. */
static void chart_by_turn(Buffer *out, const Trial *trial, const Census *census,
                          bool of_coins)
{
    double means[MOST_PLAYERS][CENSUS_TURNS];
    double lows[MOST_PLAYERS][CENSUS_TURNS];
    double highs[MOST_PLAYERS][CENSUS_TURNS];
    ChartSeries series[MOST_PLAYERS];
    for (int player = 0; player < trial->players; player++) {
        const TurnTally *turns = census->turns[player];
        size_t turn = 0;
        for (; turn < CENSUS_TURNS && 20 * turns[turn].coins.count >= trial->games;
             turn++) {
            const Estimate estimate =
                sums_estimate(of_coins ? &turns[turn].coins : &turns[turn].points);
            means[player][turn] = estimate.mean;
            lows[player][turn] = estimate.ci95[0];
            highs[player][turn] = estimate.ci95[1];
        }
        series[player] = (ChartSeries){.name = trial->strategies[player].name,
                                       .values = means[player],
                                       .count = turn,
                                       .first_x = 1,
                                       .low = lows[player],
                                       .high = highs[player]};
    }
    const Chart chart = {.title = of_coins ? "Coins by turn" : "Points by turn",
                         .x_label = "turn",
                         .value_label = "mean of the games still going"};
    chart_lines(out, &chart, series, (size_t)trial->players);
}

static void write_trial(Buffer *out, const Trial *trial, Language language)
{
    const Census *census = &trial->censuses[trial->order[0]];
    Buffer notes = {0};
    results_add_notes(&notes, trial);
    html_element(out, "p", buffer_text(&notes));
    buffer_free(&notes);
    if (trial->variant_count > 1) {
        add_table(out, results_ranking(trial));
    }
    if (trial->players > 1) {
        add_table(out, results_wins(trial));
    }
    buffer_add(out, "<div class=\"charts\">\n");
    if (trial->variant_count > 1) {
        chart_ranking(out, trial);
    }
    if (trial->players > 1) {
        chart_scores(out, trial, &census->summary);
    }
    chart_turns(out, &census->summary);
    chart_by_turn(out, trial, census, false);
    chart_by_turn(out, trial, census, true);
    buffer_add(out, "</div>\n");
    add_table(out, results_figures(trial, language));
    for (int player = 0; player < trial->players; player++) {
        buffer_printf(out, "<details><summary>Player %d, turn by turn</summary>\n",
                      player + 1);
        add_table(out, results_by_turn(trial, player));
        buffer_add(out, "</details>\n");
    }
}

void report_write(Buffer *out, const Results *results)
{
    const char *title =
        results->title != NULL ? results->title : results->trials[0]->title;
    html_start(out, "dominion report 1", ENGLISH, title, STYLE);
    if (results->title != NULL) {
        add_table(out, results_overview(results));
    }
    for (int i = 0; i < results->count; i++) {
        if (results->title != NULL) {
            html_element(out, "h2", results->trials[i]->title);
        }
        write_trial(out, results->trials[i], results->language);
    }
    html_finish(out, "Bands, whiskers and ± are 95% intervals. Made by an "
                     "unofficial simulator of Donald X. Vaccarino's Dominion.");
}
