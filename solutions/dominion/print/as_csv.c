#include "dominion/print/as_csv.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "common/escape.h"
#include "dominion/print/rows.h"

enum { VERSION = 1, NO_PLAYER = -1 };

static const char HEADER[] =
    "trial,variant,rank,seed,games,unfinished,player,strategy,"
    "wins,ties,losses,measure,mean,sd,ci95_low,ci95_high,format\n";

/* One variant, while its rows are being written. */
typedef struct {
    Buffer *out;
    const Trial *trial;
    const Census *census;
    const char *start; /* the fields that begin each row, up to "unfinished" */
} Sheet;

/* The fields from "player" to "losses". Those that do not apply are empty. */
static void add_player(const Sheet *sheet, int player)
{
    if (player == NO_PLAYER) {
        buffer_add(sheet->out, ",,,,,");
        return;
    }
    buffer_printf(sheet->out, "%d,", player + 1);
    escape_csv(sheet->out, sheet->trial->strategies[player].name);
    if (sheet->trial->players == 1) {
        buffer_add(sheet->out, ",,,,");
        return;
    }
    const long long *results = sheet->census->summary.results[player];
    buffer_printf(sheet->out, ",%lld,%lld,%lld,", results[RESULT_WIN],
                  results[RESULT_TIE], results[RESULT_LOSS]);
}

static void add_row(const Sheet *sheet, int player, const char *measure,
                    Estimate estimate)
{
    buffer_add(sheet->out, sheet->start);
    add_player(sheet, player);
    escape_csv(sheet->out, measure);
    const double numbers[] = {estimate.mean, estimate.sd, estimate.ci95[0],
                              estimate.ci95[1]};
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        buffer_add(sheet->out, ",");
        if (!isnan(numbers[i])) {
            buffer_printf(sheet->out, "%.10g", numbers[i]);
        }
    }
    buffer_printf(sheet->out, ",%d\n", VERSION);
}

static void add_figures(const Sheet *sheet, int player, Language language)
{
    const Trial *trial = sheet->trial;
    const Census *census = sheet->census;
    if (trial->players > 1) {
        add_row(sheet, player, "score", summary_score(&census->summary, player));
    }
    add_row(sheet, player, "points", sums_estimate(&census->summary.points[player]));
    for (int i = 0; i < trial->counts.count; i++) {
        char *name =
            count_name(trial->counts.items[i], &trial->kingdom.catalog, language);
        add_row(sheet, player, name, sums_estimate(&census->counts[player][i]));
        free(name);
    }
}

static void add_turns(const Sheet *sheet, int player)
{
    const TurnTally *turns = sheet->census->turns[player];
    for (int turn = 0; turn < CENSUS_TURNS && turns[turn].coins.count > 0; turn++) {
        const TurnTally *tally = &turns[turn];
        char name[2 * NAME_SIZE];
        snprintf(name, sizeof name, "coins@%d", turn + 1);
        add_row(sheet, player, name, sums_estimate(&tally->coins));
        snprintf(name, sizeof name, "points@%d", turn + 1);
        add_row(sheet, player, name, sums_estimate(&tally->points));
        for (int i = 0; i < PURSE_COUNT; i++) {
            snprintf(name, sizeof name, "at_least_%d@%d", PURSES[i], turn + 1);
            add_row(sheet, player, name,
                    share_estimate(tally->reached[i], tally->coins.count));
        }
    }
}

static char *start_of_rows(const Trial *trial, int place)
{
    const Summary *summary = &trial->censuses[trial->order[place]].summary;
    char *label = trial_label(trial, trial->order[place]);
    char *prefix = rows_prefix(trial->title, label);
    char *start = string_printf("%s%d,%" PRIu64 ",%lld,%lld,", prefix, place + 1,
                                trial->plan.seed, summary->games, summary->unfinished);
    free(prefix);
    free(label);
    return start;
}

static void add_variant(Buffer *out, const Trial *trial, int place,
                        const Results *results)
{
    const int variant = trial->order[place];
    char *start = start_of_rows(trial, place);
    const Sheet sheet = {out, trial, &trial->censuses[variant], start};
    if (trial->variant_count > 1) {
        add_row(&sheet, 0, "behind", simulate_lead(trial, trial->order[0], variant));
    }
    add_row(&sheet, NO_PLAYER, "turns", summary_turns(&sheet.census->summary));
    for (int player = 0; player < trial->players; player++) {
        add_figures(&sheet, player, results->language);
    }
    for (int player = 0; results->by_turn && player < trial->players; player++) {
        add_turns(&sheet, player);
    }
    free(start);
}

void as_csv_write(Buffer *out, const Results *results)
{
    buffer_add(out, HEADER);
    for (int i = 0; i < results->count; i++) {
        for (int place = 0; place < results->trials[i]->variant_count; place++) {
            add_variant(out, results->trials[i], place, results);
        }
    }
}
