/* dominion play: a person against strategies. */
#include "common/game_options.h"
#include "dominion/command/agenda.h"
#include "dominion/command/commands.h"
#include "dominion/command/person.h"
#include "dominion/run/loop.h"

/* A strategy keeps the first seat for the person, so that settings such as --draw
   number the players as they will be in the game. */
static bool seat_players(Agenda *agenda, Words opponents, Settings *settings,
                         Problem *problem)
{
    settings_add_text(settings, KEY_STRATEGY, "big-money");
    if (opponents.count == 0) {
        settings_add_text(settings, KEY_STRATEGY, "smithy");
    }
    if (!agenda_from_players(agenda, opponents, settings, problem) ||
        !agenda_has_one_variant(agenda, problem)) {
        return false;
    }
    agenda_announce(agenda);
    return true;
}

static int play_game(const Trial *trial, bool picks_treasures, Language language)
{
    Person person = {.in = stdin, .narrator = {.out = stdout, .language = language}};
    Plan plan = trial->variants[0]->plan;
    plan.players[0] = person_player(&person, picks_treasures);
    puts(message(MESSAGE_HOW_TO_PLAY, language));
    Game game;
    const Outcome outcome =
        loop_play(&plan, 0, narrate_watcher(&person.narrator), &game);
    putchar('\n');
    if (person.has_left) {
        puts(message(MESSAGE_INPUT_ENDED, language));
        return 1;
    }
    for (int player = 0; player < trial->players; player++) {
        narrate_standing(&person.narrator, &game, &outcome, player,
                         player == 0 ? message(MESSAGE_YOU, language)
                                     : trial->strategies[player].name);
    }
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
        Agenda agenda = {0};
        Problem problem;
        status = seat_players(&agenda, words, &settings, &problem)
                     ? play_game(agenda.trials[0], picks_treasures, language)
                     : problem_report(command.name, &problem);
        agenda_free(&agenda);
    }
    settings_free(&settings);
    words_free(&words);
    return status;
}
