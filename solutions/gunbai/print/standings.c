#include "gunbai/print/standings.h"

#include <inttypes.h>
#include <math.h>

#include "common/json.h"
#include "common/stream.h"
#include "gunbai/print/results.h"

enum { STANDINGS_VERSION = 1, MOST_POINTS = 6 };

Estimate standings_points(const Standing *standing)
{
    Estimate points = sums_estimate(&standing->points);
    if (!isnan(points.ci95[0])) {
        points.ci95[0] = fmax(points.ci95[0], 0);
        points.ci95[1] = fmin(points.ci95[1], MOST_POINTS);
    }
    return points;
}

static Profile profile_of(const Tournament *tournament)
{
    return tournament->series.setup.profile;
}

void standings_add_summary(Buffer *out, const Tournament *tournament)
{
    const int rounds = tournament->schedule.rounds;
    const long long games = tournament->turns.count;
    buffer_printf(
        out, "%lld game%s in %d round%s%s, by the rules of %s, from seed %" PRId32 ".",
        games, games == 1 ? "" : "s", rounds, rounds == 1 ? "" : "s",
        tournament->schedule.system == SYSTEM_ALL ? " of all against all" : "",
        profile_names[profile_of(tournament)], tournament->series.start);
}

Grid standings_grid(const Tournament *tournament)
{
    Grid grid =
        grid_new("rank|<entry|total|a game|95% interval|wins|cells|cost/turn|errors");
    for (int rank = 0; rank < tournament->entries->count; rank++) {
        const int index = tournament->ranking[rank];
        const Standing *standing = &tournament->standings[index];
        const Estimate points = standings_points(standing);
        grid_add(&grid, "%d", rank + 1);
        grid_add(&grid, "%s", tournament->contenders[index].name);
        grid_add(&grid, "%lld", (long long)standing->points.total);
        grid_add_number(&grid, points.mean, 2);
        if (isnan(points.ci95[0])) {
            grid_add(&grid, "unknown");
        } else {
            grid_add(&grid, "%.2f to %.2f", points.ci95[0], points.ci95[1]);
        }
        grid_add(&grid, "%" PRId64, standing->wins);
        grid_add_number(&grid, standing_mean(standing, standing->area), 1);
        grid_add_number(&grid, standing_cost_per_turn(standing), 0);
        grid_add(&grid, "%" PRId64, standing->tally.errors);
    }
    return grid;
}

static void add_text(Buffer *out, const Tournament *tournament)
{
    const Entries *entries = tournament->entries;
    standings_add_summary(out, tournament);
    buffer_add(out, "\n");
    Grid grid = standings_grid(tournament);
    grid_finish_text(&grid, out);
    for (int i = 0; i < entries->count; i++) {
        results_add_error(out, tournament->contenders[i].name,
                          &tournament->standings[i], tournament->series.start);
    }
    for (int i = 0; i < entries->forfeit_count; i++) {
        buffer_printf(out, "%s forfeits: %s\n", entries->forfeits[i].name,
                      entries->forfeits[i].reason);
    }
}

static const char *status_of(const Tournament *tournament, int index)
{
    return index < tournament->entries->entrant_count ? "played" : "house";
}

static void add_csv_row(Grid *grid, const Standing *standing)
{
    const Estimate points = standings_points(standing);
    grid_add(grid, "%lld", standing->points.count);
    grid_add(grid, "%lld", (long long)standing->points.total);
    grid_add_number(grid, points.mean, 4);
    grid_add_number(grid, points.ci95[0], 4);
    grid_add_number(grid, points.ci95[1], 4);
    const int64_t totals[] = {standing->wins,         standing->ratio,
                              standing->area,         standing->tally.cost,
                              standing->tally.errors, standing->tally.timeouts};
    for (size_t i = 0; i < sizeof totals / sizeof totals[0]; i++) {
        grid_add(grid, "%" PRId64, totals[i]);
    }
}

static void add_csv(Buffer *out, const Tournament *tournament)
{
    const Entries *entries = tournament->entries;
    Grid grid = grid_new("rank|<name|<status|games|total|mean|low|high|wins|ratio|"
                         "area|cost|errors|timeouts|<reason");
    for (int rank = 0; rank < entries->count; rank++) {
        const int index = tournament->ranking[rank];
        grid_add(&grid, "%d", rank + 1);
        grid_add(&grid, "%s", tournament->contenders[index].name);
        grid_add(&grid, "%s", status_of(tournament, index));
        add_csv_row(&grid, &tournament->standings[index]);
        grid_add_empty(&grid);
    }
    for (int i = 0; i < entries->forfeit_count; i++) {
        grid_add_empty(&grid);
        grid_add(&grid, "%s", entries->forfeits[i].name);
        grid_add(&grid, "forfeit");
        add_csv_row(&grid, &(Standing){0});
        grid_add(&grid, "%s", entries->forfeits[i].reason);
    }
    grid_finish_csv(&grid, STANDINGS_VERSION, out);
}

static void set_count(json_t *object, const char *key, int64_t count)
{
    json_object_set_new(object, key, json_integer(count));
}

static json_t *standing_json(const Tournament *tournament, int rank)
{
    const int index = tournament->ranking[rank];
    const Standing *standing = &tournament->standings[index];
    json_t *row = json_pack("{s:i, s:o, s:s, s:o}", "rank", rank + 1, "name",
                            json_from_text(tournament->contenders[index].name),
                            "status", status_of(tournament, index), "points",
                            json_from_estimate(standings_points(standing)));
    set_count(row, "games", standing->points.count);
    set_count(row, "total", (int64_t)standing->points.total);
    set_count(row, "wins", standing->wins);
    set_count(row, "ratio", standing->ratio);
    set_count(row, "area", standing->area);
    set_count(row, "cost", standing->tally.cost);
    set_count(row, "errors", standing->tally.errors);
    set_count(row, "timeouts", standing->tally.timeouts);
    return row;
}

static json_t *as_json(const Tournament *tournament)
{
    const Entries *entries = tournament->entries;
    json_t *standings = json_array();
    for (int rank = 0; rank < entries->count; rank++) {
        json_array_append_new(standings, standing_json(tournament, rank));
    }
    json_t *forfeits = json_array();
    for (int i = 0; i < entries->forfeit_count; i++) {
        json_array_append_new(
            forfeits,
            json_pack("{s:o, s:o}", "name", json_from_text(entries->forfeits[i].name),
                      "reason", json_from_text(entries->forfeits[i].reason)));
    }
    return json_pack("{s:i, s:i, s:s, s:s, s:i, s:I, s:o, s:o, s:o}", "version",
                     STANDINGS_VERSION, "seed", tournament->series.start, "profile",
                     profile_names[profile_of(tournament)], "system",
                     system_names[tournament->schedule.system], "rounds",
                     tournament->schedule.rounds, "games",
                     (json_int_t)tournament->turns.count, "turns",
                     json_from_estimate(sums_estimate(&tournament->turns)), "standings",
                     standings, "forfeits", forfeits);
}

void standings_print(FILE *out, const Tournament *tournament, Format format)
{
    if (format == FORMAT_JSON) {
        json_print(out, as_json(tournament));
        return;
    }
    Buffer text = {0};
    (format == FORMAT_CSV ? add_csv : add_text)(&text, tournament);
    stream_send(out, &text);
}
