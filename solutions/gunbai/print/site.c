#include "gunbai/print/site.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "common/chart.h"
#include "common/embedded.h"
#include "common/escape.h"
#include "common/html.h"
#include "common/output.h"
#include "gunbai/print/standings.h"
#include "samurai/print/viewer.h"

enum { MOST_BARS = 40, MEAN_POINTS = 3 };

#define INDEX_NAME "index.html"
#define CSV_NAME "standings.csv"
#define JSON_NAME "standings.json"
#define REPLAY_NAME "replay-%" PRId64 ".html"

static bool open_page(Output *output, const char *folder, const char *name,
                      Problem *problem)
{
    char *path = string_printf("%s/%s", folder, name);
    const bool ok = output_open(output, path, problem);
    free(path);
    return ok;
}

/* Frees `text`. */
static bool write_page(const char *folder, const char *name, Buffer *text,
                       Problem *problem)
{
    Output output;
    bool ok = open_page(&output, folder, name, problem);
    if (ok) {
        fputs(buffer_text(text), output.stream);
        ok = output_commit(&output, problem);
    }
    buffer_free(text);
    return ok;
}

static bool page_spares(const char *folder, const char *name, const char *log,
                        Problem *problem)
{
    char *path = string_printf("%s/%s", folder, name);
    const bool ok = output_is_apart(log, path, problem);
    free(path);
    return ok;
}

static bool site_spares(const char *folder, int replays, const char *log,
                        Problem *problem)
{
    bool ok = page_spares(folder, INDEX_NAME, log, problem) &&
              page_spares(folder, CSV_NAME, log, problem) &&
              page_spares(folder, JSON_NAME, log, problem);
    for (int64_t number = 1; ok && number <= replays; number++) {
        char *name = string_printf(REPLAY_NAME, number);
        ok = page_spares(folder, name, log, problem);
        free(name);
    }
    return ok;
}

bool site_prepare(const char *folder, int replays, const char *log, Problem *problem)
{
    if (mkdir(folder, 0777) != 0 && errno != EEXIST) {
        return problem_set_errno(problem, "cannot make the folder %s", folder);
    }
    Output trial;
    if (!site_spares(folder, replays, log, problem) ||
        !open_page(&trial, folder, INDEX_NAME, problem)) {
        return false;
    }
    output_abandon(&trial);
    return true;
}

static bool write_data(const char *folder, const char *name,
                       const Tournament *tournament, Format format, Problem *problem)
{
    Output output;
    if (!open_page(&output, folder, name, problem)) {
        return false;
    }
    fputs(format == FORMAT_CSV ? CSV_BYTE_ORDER_MARK : "", output.stream);
    standings_print(output.stream, tournament, format);
    return output_commit(&output, problem);
}

static void add_chart(Buffer *page, const Tournament *tournament)
{
    const int all = tournament->entries->count;
    const int count = all < MOST_BARS ? all : MOST_BARS;
    ChartBar bars[MOST_BARS];
    for (int rank = 0; rank < count; rank++) {
        const int index = tournament->ranking[rank];
        const Estimate points = standings_points(&tournament->standings[index]);
        bars[rank] = (ChartBar){tournament->contenders[index].name, points.mean,
                                points.ci95[0], points.ci95[1]};
    }
    const Chart chart = {.title = "Points a game, with 95% intervals",
                         .value_label = "points a game",
                         .reference = MEAN_POINTS,
                         .reference_label = "average"};
    chart_bars(page, &chart, bars, (size_t)count);
}

static void add_standings(Buffer *page, const Tournament *tournament)
{
    buffer_add(page, "<p>");
    standings_add_summary(page, tournament);
    buffer_add(page, "</p>\n<h2 id=\"standings\">Standings</h2>\n<div class=\"wide\" "
                     "role=\"region\" tabindex=\"0\" aria-labelledby=\"standings\">\n");
    Grid grid = standings_grid(tournament);
    grid_finish_html(&grid, page);
    buffer_add(page,
               "</div>\n<p>A game gives 6, 4, 2 and 0 points. Where two intervals "
               "overlap widely, luck may have decided the order. Also as "
               "<a href=\"" CSV_NAME "\">CSV</a> and "
               "<a href=\"" JSON_NAME "\">JSON</a>.</p>\n");
    add_chart(page, tournament);
}

static void add_forfeits(Buffer *page, const Entries *entries)
{
    buffer_add(page, "<h2>Forfeits</h2>\n<ul>\n");
    for (int i = 0; i < entries->forfeit_count; i++) {
        buffer_add(page, "<li><strong>");
        escape_html(page, entries->forfeits[i].name);
        buffer_add(page, "</strong>: ");
        escape_html(page, entries->forfeits[i].reason);
        buffer_add(page, "</li>\n");
    }
    buffer_add(page, "</ul>\n");
}

static void add_replay_link(Buffer *page, const Outcome *outcome, const char *name)
{
    buffer_printf(page, "<li><a href=\"%s\">Game %" PRId64 "</a>: ", name,
                  outcome->game);
    for (int seat = 0; seat < TEAMS; seat++) {
        const Score score = outcome->scores[seat];
        buffer_add(page, score.place == 0 ? "<strong>" : "");
        escape_html(page, outcome->record->names[seat]);
        buffer_printf(page, "&nbsp;%d%s%s", score.points,
                      score.place == 0 ? "</strong>" : "",
                      seat == TEAMS - 1 ? "</li>\n" : ", ");
    }
}

static bool write_replays(const char *folder, Buffer *page,
                          const Tournament *tournament, int replays, Problem *problem)
{
    const Schedule schedule = tournament->schedule;
    const int64_t games = schedule_round_games(schedule, tournament->entries->count);
    const int64_t count = games < replays ? games : replays;
    bool ok = true;
    buffer_add(page, "<h2>Replays from the last round</h2>\n<ul>\n");
    for (int64_t i = 0; ok && i < count; i++) {
        const int64_t game = schedule.rounds * games - 1 - i * games / count;
        const Outcome outcome = tournament_replay(tournament, game);
        char *name = string_printf(REPLAY_NAME, i + 1);
        Buffer replay = {0};
        viewer_print(&replay, &outcome.record, 1, ENGLISH);
        ok = write_page(folder, name, &replay, problem);
        add_replay_link(page, &outcome, name);
        free(name);
        record_free(outcome.record);
    }
    buffer_add(page, "</ul>\n");
    return ok;
}

bool site_write(const char *folder, const Tournament *tournament, const char *title,
                int replays, Problem *problem)
{
    Buffer page = {0};
    html_start(&page, "gunbai tournament", ENGLISH, title,
               embedded_find("gunbai/print/site.css")->bytes);
    add_standings(&page, tournament);
    if (tournament->entries->forfeit_count > 0) {
        add_forfeits(&page, tournament->entries);
    }
    const bool ok =
        (replays == 0 || write_replays(folder, &page, tournament, replays, problem)) &&
        write_data(folder, CSV_NAME, tournament, FORMAT_CSV, problem) &&
        write_data(folder, JSON_NAME, tournament, FORMAT_JSON, problem);
    if (!ok) {
        buffer_free(&page);
        return false;
    }
    html_finish(&page, NULL);
    return write_page(folder, INDEX_NAME, &page, problem);
}
