/* The commands that play many games: solo, match, run and optimise. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/batch_options.h"
#include "common/escape.h"
#include "common/game_options.h"
#include "common/output.h"
#include "common/stream.h"
#include "dominion/command/commands.h"
#include "dominion/print/as_json.h"
#include "dominion/print/report.h"
#include "dominion/print/rows.h"
#include "dominion/read/experiment.h"
#include "dominion/study/optimise.h"
#include "dominion/study/pool.h"

enum { FILE_PER_GAME, FILE_PER_TURN, FILE_REPORT, FILE_COUNT };

typedef enum { MODE_TRIAL, MODE_EXPERIMENT, MODE_OPTIMISE } Mode;

/* One command's work, from its options to its results. */
typedef struct {
    Mode mode;
    Words words;
    Settings settings;
    Format format;
    Simulation simulation;
    bool by_turn;
    const char *paths[FILE_COUNT];
    Output outputs[FILE_COUNT];
    Experiment experiment;
    int trial_count;
    Trial *trials[MOST_TRIALS];
} Work;

static bool add_trial(Work *work, const char *title, const Settings *settings,
                      Problem *problem)
{
    Trial *trial = trial_new(title, settings, problem);
    if (trial == NULL) {
        return false;
    }
    work->trials[work->trial_count++] = trial;
    return work->mode == MODE_OPTIMISE || trial_add_all_variants(trial, problem);
}

/* Every trial is made before any is played, so a slip in the last wastes no time. */
static bool make_trials(Work *work, Problem *problem)
{
    if (work->mode != MODE_EXPERIMENT) {
        for (size_t i = 0; i < work->words.count; i++) {
            settings_add_text(&work->settings, KEY_STRATEGY, work->words.items[i]);
        }
        return add_trial(work, NULL, &work->settings, problem);
    }
    bool ok = experiment_read(&work->experiment, work->words.items[0], problem);
    for (int i = 0; ok && i < work->experiment.count; i++) {
        Settings settings = experiment_settings(&work->experiment, i, &work->settings);
        ok = add_trial(work, work->experiment.trials[i].title, &settings, problem);
        if (!ok && problem->file[0] == '\0') {
            problem_locate(problem, work->experiment.trials[i].place);
        }
        settings_free(&settings);
    }
    return ok;
}

static bool open_files(Work *work, Problem *problem)
{
    static const char *const HEADERS[FILE_COUNT] = {ROWS_GAME_HEADER, ROWS_TURN_HEADER};
    for (int i = 0; i < FILE_COUNT; i++) {
        for (int j = 0; j < i && work->paths[i] != NULL; j++) {
            if (work->paths[j] != NULL && strcmp(work->paths[i], work->paths[j]) == 0) {
                return problem_set(problem, "%s is named for two outputs",
                                   work->paths[i]);
            }
        }
        /* A follower's standard output goes nowhere. */
        const char *path =
            cluster_leads(&work->simulation.cluster) ? work->paths[i] : "-";
        if (work->paths[i] != NULL && !output_open(&work->outputs[i], path, problem)) {
            return false;
        }
        if (work->paths[i] != NULL && HEADERS[i] != NULL) {
            fprintf(work->outputs[i].stream, "%s%s",
                    work->outputs[i].partial != NULL ? CSV_BYTE_ORDER_MARK : "",
                    HEADERS[i]);
        }
    }
    work->simulation.per_game = work->outputs[FILE_PER_GAME].stream;
    work->simulation.per_turn = work->outputs[FILE_PER_TURN].stream;
    work->simulation.by_turn = work->by_turn || work->paths[FILE_REPORT] != NULL;
    return true;
}

static void warn_and_seed(Work *work)
{
    Buffer warnings = {0};
    Seed seed = {0};
    for (int i = 0; i < work->trial_count; i++) {
        trial_warnings(&warnings, work->trials[i]);
        if (!work->trials[i]->has_seed) {
            seed = (Seed){.value = seed_settle(seed), .given = true};
            trial_seed(work->trials[i], seed.value);
        }
    }
    stream_send(stderr, &warnings);
}

/* Each process has picked a seed, and has its machine's language. The leader's win. */
static bool join_forces(Work *work, Problem *problem)
{
    Cluster *cluster = &work->simulation.cluster;
    cluster_note(cluster, work->experiment.file.bytes, work->experiment.file.length);
    for (int i = 0; i < work->trial_count; i++) {
        pool_note(work->trials[i], cluster);
    }
    if (!cluster_agree(cluster, true, problem)) {
        return false;
    }
    cluster_follow(cluster, &work->simulation.language, sizeof(Language));
    for (int i = 0; i < work->trial_count; i++) {
        uint64_t seed = work->trials[i]->plan.seed;
        cluster_follow(cluster, &seed, sizeof seed);
        trial_seed(work->trials[i], seed);
    }
    return true;
}

static void add_verdict(Buffer *out, const Trial *trial)
{
    char *found = trial_label(trial, 1);
    char *written = trial_label(trial, 0);
    if (strcmp(found, written) == 0) {
        buffer_add(out, "Nothing better was found than the values as written.\n\n");
    } else {
        buffer_printf(
            out, "Found: %s\nOn fresh games that is %s than the values as written.\n\n",
            found,
            simulate_lead(trial, 1, 0).ci95[0] > 0 ? "confirmed as better"
                                                   : "not clearly better");
    }
    free(written);
    free(found);
}

/* A spreadsheet needs the mark, and the next program in a pipe would trip over it. */
static bool goes_to_a_file(FILE *stream)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
}

static bool has_foreign_text(const Buffer *text)
{
    for (size_t i = 0; i < text->length; i++) {
        if ((unsigned char)text->bytes[i] >= 0x80) {
            return true;
        }
    }
    return false;
}

static void print_results(const Work *work, const Results *results)
{
    Buffer text = {0};
    if (work->format == FORMAT_JSON && work->mode == MODE_OPTIMISE) {
        as_json_print_optimised(stdout, work->trials[0], work->by_turn);
    } else if (work->format == FORMAT_JSON) {
        as_json_print(stdout, results);
    } else if (work->format == FORMAT_CSV) {
        results_write_csv(&text, results);
        fputs(has_foreign_text(&text) && goes_to_a_file(stdout) ? CSV_BYTE_ORDER_MARK
                                                                : "",
              stdout);
    } else {
        if (work->mode == MODE_OPTIMISE) {
            add_verdict(&text, work->trials[0]);
        }
        results_write_text(&text, results);
    }
    stream_send(stdout, &text);
}

static bool finish(Work *work, Problem *problem)
{
    const Results results = {work->experiment.title, work->trials, work->trial_count,
                             work->simulation.language, work->by_turn};
    if (work->paths[FILE_REPORT] != NULL) {
        Buffer page = {0};
        report_write(&page, &results);
        stream_send(work->outputs[FILE_REPORT].stream, &page);
    }
    for (int i = 0; i < FILE_COUNT; i++) {
        if (work->paths[i] != NULL && !output_commit(&work->outputs[i], problem)) {
            return false;
        }
    }
    print_results(work, &results);
    return true;
}

static bool perform(Work *work, Problem *problem)
{
    if (!make_trials(work, problem) || !open_files(work, problem)) {
        return false;
    }
    warn_and_seed(work);
    if (!join_forces(work, problem)) {
        return false;
    }
    if (work->mode == MODE_OPTIMISE) {
        FILE *log = work->format == FORMAT_TEXT ? stdout : NULL;
        return optimise(work->trials[0], &work->simulation, log, problem) &&
               finish(work, problem);
    }
    for (int i = 0; i < work->trial_count; i++) {
        simulate(work->trials[i], &work->simulation);
    }
    return finish(work, problem);
}

static void work_free(Work *work)
{
    for (int i = 0; i < FILE_COUNT; i++) {
        output_abandon(&work->outputs[i]);
    }
    for (int i = 0; i < work->trial_count; i++) {
        trial_free(work->trials[i]);
    }
    experiment_free(&work->experiment);
    settings_free(&work->settings);
    words_free(&work->words);
}

/* `words` is the row for the words that are not flags. `without`: see settings_rows. */
static int run_batch(Mode mode, Command command, Option words, unsigned without,
                     int argc, char **argv)
{
    Work work = {.mode = mode, .simulation.progress = stderr};
    SettingRows rows;
    settings_rows(&rows, &work.settings, without);
    words.words = &work.words;
    words.required = true;
    const Option options[] = {
        words,
        {.more = rows.rows},
        {.name = "--by-turn",
         .help = "also show coins and points, turn by turn",
         .flag = &work.by_turn},
        {.name = "--per-game",
         .value = "FILE.csv",
         .help = "write a row for each player of each game",
         .text = &work.paths[FILE_PER_GAME]},
        {.name = "--per-turn",
         .value = "FILE.csv",
         .help = "write a row for each turn",
         .text = &work.paths[FILE_PER_TURN]},
        {.name = "--report",
         .value = "FILE.html",
         .help = "write a web page with charts",
         .text = &work.paths[FILE_REPORT]},
        option_format(&work.format),
        option_threads(&work.simulation.threads),
        option_language(&work.simulation.language),
        {0},
    };
    command.options = options;
    int status = 0;
    Cluster *cluster = &work.simulation.cluster;
    Problem problem;
    if (!cluster_join(cluster, argc, argv, &problem)) {
        status = problem_report(command.name, &problem);
    } else if (options_read(&command, argc, argv, &status) &&
               !perform(&work, &problem)) {
        status = cluster_fail(cluster, command.name, &problem);
    }
    work_free(&work);
    cluster_leave(cluster);
    return status;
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
        .notes = "It searches each param that has a range, as in \"param duchy = 4 in "
                 "0..8\". "
                 "--games is for each value tried. --set holds a param still.",
        .examples = "dominion optimise smithy big-money-ultimate --games 20000\n"};
    const Option words = {.name = "STRATEGY",
                          .help = "the one to improve, then its opponents",
                          .min = 1,
                          .max = MOST_PLAYERS};
    return run_batch(MODE_OPTIMISE, command, words, 0, argc, argv);
}
