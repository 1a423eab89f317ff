/* The commands that play many games: solo, match, run and optimise. */
#include "common/game_options.h"
#include "dominion/command/agenda.h"
#include "dominion/command/commands.h"
#include "dominion/command/delivery.h"
#include "dominion/study/optimise.h"

typedef enum { MODE_TRIAL, MODE_EXPERIMENT, MODE_OPTIMISE } Mode;

/* One command's work, from its options to its results. */
typedef struct {
    Mode mode;
    Words words;
    Settings settings;
    Agenda agenda;
    Simulation simulation;
    Delivery delivery;
} Work;

static bool make_trials(Work *work, Problem *problem)
{
    if (work->mode == MODE_EXPERIMENT) {
        return agenda_from_experiment(&work->agenda, work->words.items[0], EVERY_TRIAL,
                                      &work->settings, problem);
    }
    return agenda_from_players(&work->agenda, work->words, &work->settings, problem);
}

static bool play_trials(Work *work, Problem *problem)
{
    if (work->mode == MODE_OPTIMISE) {
        FILE *log = work->delivery.format == FORMAT_TEXT ? stdout : NULL;
        return optimise(work->agenda.trials[0], &work->simulation, log, problem);
    }
    for (int i = 0; i < work->agenda.count; i++) {
        simulate(work->agenda.trials[i], &work->simulation);
    }
    return true;
}

static bool perform(Work *work, Problem *problem)
{
    Agenda *agenda = &work->agenda;
    Simulation *simulation = &work->simulation;
    if (!make_trials(work, problem) ||
        !delivery_open(&work->delivery, agenda, simulation, problem)) {
        return false;
    }
    agenda_announce(agenda);
    if (!agenda_share(agenda, &simulation->cluster, problem)) {
        return false;
    }
    /* Each process has its own machine's language. */
    cluster_follow(&simulation->cluster, &simulation->language, sizeof(Language));
    const Results results = {.title = agenda->experiment.title,
                             .trials = agenda->trials,
                             .count = agenda->count,
                             .language = simulation->language,
                             .by_turn = work->delivery.by_turn,
                             .is_optimised = work->mode == MODE_OPTIMISE};
    return play_trials(work, problem) &&
           delivery_finish(&work->delivery, &results, problem);
}

/* The command's options point into the work. Frees it. */
static int run_work(Work *work, const Command *command, int argc, char **argv)
{
    int status = 0;
    Cluster *cluster = &work->simulation.cluster;
    Problem problem;
    if (!cluster_join(cluster, argc, argv, &problem)) {
        status = problem_report(command->name, &problem);
    } else if (options_read(command, argc, argv, &status) && !perform(work, &problem)) {
        status = cluster_fail(cluster, command->name, &problem);
    }
    delivery_abandon(&work->delivery);
    agenda_free(&work->agenda);
    settings_free(&work->settings);
    words_free(&work->words);
    cluster_leave(cluster);
    return status;
}

/* `words` is the row for the words that are not flags. `without`: see settings_rows. */
static int run_batch(Mode mode, Command command, Option words, unsigned without,
                     int argc, char **argv)
{
    Work work = {.mode = mode,
                 .agenda.searches = mode == MODE_OPTIMISE,
                 .simulation.progress = stderr};
    Delivery *delivery = &work.delivery;
    SettingRows rows;
    settings_rows(&rows, &work.settings, without);
    words.words = &work.words;
    words.required = true;
    const Option options[] = {
        words,
        {.more = rows.rows},
        {.name = "--by-turn",
         .help = "also show coins and points, turn by turn",
         .flag = &delivery->by_turn},
        {.name = "--per-game",
         .value = "FILE.csv",
         .help = "write a row for each player of each game",
         .text = &delivery->paths[FILE_PER_GAME]},
        {.name = "--per-turn",
         .value = "FILE.csv",
         .help = "write a row for each turn",
         .text = &delivery->paths[FILE_PER_TURN]},
        {.name = "--report",
         .value = "FILE.html",
         .help = "write a web page with charts",
         .text = &delivery->paths[FILE_REPORT]},
        option_format(&delivery->format),
        option_threads(&work.simulation.threads),
        option_language(&work.simulation.language),
        {0},
    };
    command.options = options;
    return run_work(&work, &command, argc, argv);
}

int command_solo(int argc, char **argv)
{
    const Command command = {
        .name = "dominion solo",
        .summary = "Plays one strategy alone, many times, to a goal.",
        .notes = STRATEGY_NOTES,
        .examples = "dominion solo big-money --until Province=4 --opening 4-3\n"
                    "dominion solo duchy --turns 20 --count Duchy --pile Duchy=30\n"};
    const Option words = {.name = "STRATEGY", .help = "who plays", .min = 1, .max = 1};
    return run_batch(MODE_TRIAL, command, words, 0, argc, argv);
}

int command_match(int argc, char **argv)
{
    const Command command = {
        .name = "dominion match",
        .summary = "Plays strategies against each other, many times.",
        .notes = STRATEGY_NOTES,
        .examples =
            "dominion match smithy big-money-ultimate --games 1e6\n"
            "dominion match smithy witch --set duchy=1..8 --report sweep.html\n"};
    const Option words = {.name = "STRATEGY",
                          .help = "two to four players",
                          .min = 2,
                          .max = MOST_PLAYERS};
    return run_batch(MODE_TRIAL, command, words, 1U << KEY_UNTIL, argc, argv);
}

int command_run(int argc, char **argv)
{
    const Command command = {
        .name = "dominion run",
        .summary = "Plays every trial of an experiment.",
        .notes = "A flag here overrides the file, in every trial.",
        .examples =
            "dominion run four-provinces --report provinces.html\n"
            "dominion show duchies-by-turn-20 > mine.txt; dominion run mine.txt\n"};
    const Option words = {.name = "EXPERIMENT",
                          .help = "a file, or the name of a shipped one",
                          .min = 1,
                          .max = 1};
    return run_batch(MODE_EXPERIMENT, command, words, 0, argc, argv);
}

int command_optimise(int argc, char **argv)
{
    const Command command = {
        .name = "dominion optimise",
        .summary =
            "Searches the first strategy's params, and checks the best on fresh games.",
        .notes =
            "It searches each param with a range, as in \"param duchy = 4 in 0..8\".\n"
            "--games is for each value tried. --set holds a param still.",
        .examples = "dominion optimise smithy big-money-ultimate --games 20000\n"};
    const Option words = {.name = "STRATEGY",
                          .help = "the one to improve, then its opponents",
                          .min = 1,
                          .max = MOST_PLAYERS};
    return run_batch(MODE_OPTIMISE, command, words, 0, argc, argv);
}
