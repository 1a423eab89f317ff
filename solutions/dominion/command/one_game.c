/* The commands that play a single game: trace and play. */
#include <stdlib.h>
#include <string.h>

#include "common/batch_options.h"
#include "common/game_options.h"
#include "common/stream.h"
#include "dominion/command/commands.h"
#include "dominion/command/person.h"
#include "dominion/print/trace.h"
#include "dominion/read/experiment.h"
#include "dominion/run/loop.h"

/* A trial of one variant; or NULL. */
static Trial *single_trial(const Settings *settings, Problem *problem)
{
    Trial *trial = trial_new(NULL, settings, problem);
    if (trial == NULL || !trial_add_all_variants(trial, problem) ||
        (trial->variant_count > 1 &&
         !problem_set(problem,
                      "one game cannot be a sweep: give each --set one value"))) {
        trial_free(trial);
        return NULL;
    }
    Buffer warnings = {0};
    trial_warnings(&warnings, trial);
    stream_send(stderr, &warnings);
    return trial;
}

static Trial *trial_of_experiment(const char *word, int number,
                                  const Settings *settings, Problem *problem)
{
    Experiment experiment = {0};
    Trial *trial = NULL;
    if (experiment_read(&experiment, word, problem) &&
        (number <= experiment.count ||
         problem_set(problem, "--trial must be from 1 to %d", experiment.count))) {
        Settings all = experiment_settings(&experiment, number - 1, settings);
        trial = single_trial(&all, problem);
        settings_free(&all);
    }
    experiment_free(&experiment);
    return trial;
}

/* The run's own command may be left in: "trace match a b" is "trace a b". */
static Trial *trial_to_trace(Words words, int number, Settings *settings,
                             Problem *problem)
{
    const bool is_run = strcmp(words.items[0], "run") == 0;
    if (words.count > 1 && (is_run || strcmp(words.items[0], "solo") == 0 ||
                            strcmp(words.items[0], "match") == 0)) {
        words.items++;
        words.count--;
    }
    if (is_run || number > 0) {
        return trial_of_experiment(words.items[0], number > 0 ? number : 1, settings,
                                   problem);
    }
    for (size_t i = 0; i < words.count; i++) {
        settings_add_text(settings, KEY_STRATEGY, words.items[i]);
    }
    return single_trial(settings, problem);
}

static void names_of(const Trial *trial, const char **names)
{
    for (int player = 0; player < trial->players; player++) {
        names[player] = trial->strategies[player].name;
    }
}

static void settle_seed(Trial *trial)
{
    trial_seed(trial, seed_settle((Seed){trial->plan.seed, trial->has_seed}));
}

static void tell_game(Trial *trial, long long number, bool in_detail, Language language)
{
    Trace trace = {.out = stdout, .language = language};
    Narrator narrator = {.out = stdout, .language = language, .shows_hands = true};
    const Watcher watcher =
        in_detail ? narrate_watcher(&narrator) : trace_watcher(&trace);
    settle_seed(trial);
    Game game;
    const Outcome outcome =
        loop_play(&trial->variants[0]->plan, (uint64_t)number - 1, watcher, &game);
    const char *names[MOST_PLAYERS];
    names_of(trial, names);
    putchar('\n');
    narrate_outcome(stdout, &game, &outcome, names, language);
}

int command_trace(int argc, char **argv)
{
    Words words = {0};
    Settings settings = {0};
    SettingRows rows;
    settings_rows(&rows, &settings, 0);
    long long number = 1;
    int trial_number = 0;
    bool in_detail = false;
    Language language = ENGLISH;
    const Option options[] = {
        {.name = "STRATEGY",
         .help = "the players, as in the run; or its experiment",
         .required = true,
         .words = &words,
         .min = 1,
         .max = MOST_PLAYERS + 1},
        {.name = "--game",
         .value = "N",
         .help = "which game of the run, from 1",
         .number = &number,
         .min = 1,
         .max = MOST_GAMES},
        {.name = "--trial",
         .value = "K",
         .help = "which trial of the experiment, from 1",
         .integer = &trial_number,
         .min = 1,
         .max = MOST_TRIALS},
        {.name = "--detail",
         .help = "show every hand and every move",
         .flag = &in_detail},
        {.more = rows.rows},
        option_language(&language),
        {0},
    };
    const Command command = {
        .name = "dominion trace",
        .summary = "Tells one game of a run again, turn by turn.",
        .options = options,
        .notes = "Give the run's own players, seed and settings.",
        .examples =
            "dominion trace smithy witch --seed 1 --game 42\n"
            "dominion trace four-provinces --trial 2 --seed 1 --game 7 --detail\n"};
    int status = 0;
    if (options_read(&command, argc, argv, &status)) {
        Problem problem;
        Trial *trial = trial_to_trace(words, trial_number, &settings, &problem);
        if (trial != NULL) {
            tell_game(trial, number, in_detail, language);
        }
        status = trial != NULL ? 0 : problem_report(command.name, &problem);
        trial_free(trial);
    }
    settings_free(&settings);
    words_free(&words);
    return status;
}

/* The trial has a strategy in the first seat, so that settings count players as the
   person does. The person now takes that seat. */
static int play_game(Trial *trial, bool picks_treasures, Language language)
{
    settle_seed(trial);
    Person person = {.in = stdin, .narrator = {.out = stdout, .language = language}};
    Plan plan = trial->variants[0]->plan;
    plan.players[0] = person_player(&person, picks_treasures);
    puts(message(MESSAGE_HOW_TO_PLAY, language));
    Game game;
    const Outcome outcome =
        loop_play(&plan, 0, narrate_watcher(&person.narrator), &game);
    if (person.has_left) {
        printf("\n%s\n", message(MESSAGE_INPUT_ENDED, language));
        return 1;
    }
    const char *names[MOST_PLAYERS];
    names_of(trial, names);
    names[0] = message(MESSAGE_YOU, language);
    putchar('\n');
    narrate_outcome(stdout, &game, &outcome, names, language);
    return 0;
}

int command_play(int argc, char **argv)
{
    Words words = {0};
    Settings settings = {0};
    SettingRows rows;
    settings_rows(&rows, &settings,
                  1U << KEY_GAMES | 1U << KEY_COUNT | 1U << KEY_RANK | 1U << KEY_UNTIL |
                      1U << KEY_TURNS);
    bool picks_treasures = false;
    Language language = ENGLISH;
    const Option options[] = {
        {.name = "STRATEGY",
         .help = "up to three opponents (default: smithy)",
         .words = &words,
         .max = MOST_PLAYERS - 1},
        {.name = "--pick-treasures",
         .help = "play your Treasures one at a time",
         .flag = &picks_treasures},
        {.more = rows.rows},
        option_language(&language),
        {0},
    };
    const Command command = {
        .name = "dominion play",
        .summary = "Lets you play against strategies. You are player 1.",
        .options = options,
        .notes = STRATEGY_NOTES,
        .examples = "dominion play witch --kingdom Moat,Village,Smithy,Market\n"};
    int status = 0;
    if (options_read(&command, argc, argv, &status)) {
        settings_add_text(&settings, KEY_STRATEGY, "big-money");
        for (size_t i = 0; i < words.count || i == 0; i++) {
            settings_add_text(&settings, KEY_STRATEGY,
                              words.count > 0 ? words.items[i] : "smithy");
        }
        Problem problem;
        Trial *trial = single_trial(&settings, &problem);
        status = trial != NULL ? play_game(trial, picks_treasures, language)
                               : problem_report(command.name, &problem);
        trial_free(trial);
    }
    settings_free(&settings);
    words_free(&words);
    return status;
}
