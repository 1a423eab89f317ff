/* gunbai tournament. */
#include "common/progress.h"
#include "gunbai/cli/commands.h"
#include "gunbai/cli/logbook.h"
#include "gunbai/cli/terms.h"
#include "gunbai/print/site.h"
#include "gunbai/print/standings.h"

enum {
    USUAL_ROUNDS = 25,
    USUAL_REPLAYS = 40,
    MOST_ROUNDS = 1000000,
    MOST_REPLAYS = 10000
};

typedef struct {
    const char *folder, *house, *site, *title, *log;
    Terms terms;
    int system, rounds, replays, threads;
    bool keeps_seats;
    Format format;
} TournamentOptions;

typedef struct {
    Logbook logbook;
    ProgressBar progress;
} Onlookers;

static void observe(void *context, const Outcome *outcome)
{
    Onlookers *onlookers = context;
    logbook_add(&onlookers->logbook, outcome);
    progress_add(&onlookers->progress, 1);
}

static Schedule schedule_of(const TournamentOptions *options)
{
    const int usual_rounds = options->system == SYSTEM_ALL ? 1 : USUAL_ROUNDS;
    return (Schedule){
        .system = (System)options->system,
        .rounds = options->rounds != 0 ? options->rounds : usual_rounds,
        .rotations = options->keeps_seats ? 1 : TEAMS,
    };
}

static int64_t games_of(const Tournament *tournament)
{
    return tournament->schedule.rounds *
           schedule_round_games(tournament->schedule, tournament->entries->count);
}

static bool lead(Tournament *tournament, const TournamentOptions *options,
                 Cluster *cluster, Problem *problem)
{
    Onlookers onlookers = {0};
    tournament->observe = observe;
    tournament->context = &onlookers;
    const bool is_ready =
        entries_are_spared(options->folder, options->log, problem) &&
        output_spares(options->log, options->house, problem) &&
        (options->site == NULL ||
         site_prepare(options->site, options->replays, options->log, problem)) &&
        logbook_open(&onlookers.logbook, options->log, tournament->contenders,
                     tournament->entries->count, games_of(tournament), problem);
    if (!cluster_agree(cluster, is_ready, problem)) {
        return logbook_close(&onlookers.logbook, false, problem);
    }
    progress_start(&onlookers.progress, stderr, "games", games_of(tournament));
    tournament_play(tournament, cluster);
    progress_finish(&onlookers.progress);
    const bool steps_aside =
        options->format == FORMAT_TEXT && onlookers.logbook.output.stream == stdout;
    standings_print(steps_aside ? output_aside() : stdout, tournament, options->format);
    return logbook_close(&onlookers.logbook, true, problem) &&
           (options->site == NULL ||
            site_write(options->site, tournament, options->title, options->replays,
                       problem));
}

static bool follow(Tournament *tournament, Cluster *cluster, Problem *problem)
{
    if (!cluster_agree(cluster, true, problem)) {
        return false;
    }
    tournament_play(tournament, cluster);
    return true;
}

static bool hold(const TournamentOptions *options, const Entries *entries,
                 Cluster *cluster, Problem *problem)
{
    const Schedule schedule = schedule_of(options);
    if (schedule_round_games(schedule, entries->count) > MOST_GAMES / schedule.rounds) {
        return problem_set(problem, "that would be more than %lld games", MOST_GAMES);
    }
    cluster_note(cluster, &entries->fingerprint, sizeof entries->fingerprint);
    const Series series = {
        .setup = setup_options_setup(&options->terms.setup),
        .start = setup_options_start(&options->terms.setup),
        .megabytes = options->terms.megabytes,
        .threads = options->threads,
        .keeps_records = options->log != NULL,
    };
    Tournament *tournament = tournament_new(entries, schedule, series);
    const bool ok = cluster_leads(cluster) ? lead(tournament, options, cluster, problem)
                                           : follow(tournament, cluster, problem);
    tournament_free(tournament);
    return ok;
}

static void tell_organiser(const Entries *entries)
{
    for (int i = 0; i < entries->ignored.count; i++) {
        fprintf(stderr, "gunbai: %s is left out, since its name does not end in .gb\n",
                entries->ignored.items[i]);
    }
    for (int i = 0; i < entries->forfeit_count; i++) {
        fputs(entries->forfeits[i].message, stderr);
    }
}

static bool run_tournament(const TournamentOptions *options, Cluster *cluster,
                           Problem *problem)
{
    if (options->log != NULL && options->system == SYSTEM_ALL) {
        return problem_set(problem, "the contest's log has no room for --system all");
    }
    const Dialect dialect =
        dialect_of((Profile)options->terms.setup.profile, options->terms.limit);
    Entries entries = {0};
    bool ok = entries_load(&entries, options->folder, dialect, problem);
    tell_organiser(&entries);
    ok = ok &&
         entries_fill(&entries, schedule_seats(schedule_of(options), entries.count),
                      options->house, dialect, problem) &&
         hold(options, &entries, cluster, problem);
    entries_free(&entries);
    return ok;
}

int command_tournament(int argc, char **argv)
{
    TournamentOptions chosen = {
        .house = USUAL_RIVAL, .title = "Gunbai tournament", .replays = USUAL_REPLAYS};
    const Option options[] = {
        {.name = "DIR",
         .help = "a folder with one NAME.gb for each entrant",
         .required = true,
         .text = &chosen.folder},
        {.name = "--system",
         .help = "neighbours in the ranking meet, or all fours do (rounds)",
         .choice = &chosen.system,
         .choices = system_names},
        {.name = "--rounds",
         .value = "N",
         .help = "how many (25; for all, 1)",
         .integer = &chosen.rounds,
         .min = 1,
         .max = MOST_ROUNDS},
        {.name = "--no-rotation",
         .help = "a table plays one game, in place of one from each seat",
         .flag = &chosen.keeps_seats},
        {.name = "--house",
         .value = "SCRIPT",
         .help = "the bot that fills the tables (" USUAL_RIVAL ")",
         .text = &chosen.house},
        option_terms(&chosen.terms),
        {.name = "--site",
         .value = "DIR",
         .help = "write standings and replays as web pages",
         .text = &chosen.site},
        {.name = "--title",
         .value = "TEXT",
         .help = "the site's heading",
         .text = &chosen.title},
        {.name = "--replays",
         .value = "N",
         .help = "the most that the site shows (40)",
         .integer = &chosen.replays,
         .min = 0,
         .max = MOST_REPLAYS},
        {.name = "--log",
         .value = "FILE",
         .help = "write every game in the contest's format",
         .text = &chosen.log},
        option_threads(&chosen.threads),
        option_format(&chosen.format),
        {0},
    };
    const Command command = {
        .name = "gunbai tournament",
        .summary = "Hold a contest among the scripts in a folder.",
        .options = options,
        .notes = "A script that is refused forfeits, and the rest play on.",
        .examples =
            "gunbai tournament entries --seed 2012 --site results\n"
            "gunbai tournament entries --system all --format csv > standings.csv\n",
    };
    int status = 0;
    Cluster cluster;
    Problem problem;
    if (!cluster_join(&cluster, argc, argv, &problem)) {
        return problem_report("gunbai", &problem);
    }
    if (options_read(&command, argc, argv, &status) &&
        !run_tournament(&chosen, &cluster, &problem)) {
        status = cluster_fail(&cluster, "gunbai", &problem);
    }
    cluster_leave(&cluster);
    return status;
}
