#include "samurai/read/log_read.h"

#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "samurai/read/log_opening.h"
#include "samurai/read/log_scores.h"
#include "samurai/read/log_turn.h"
#include "samurai/read/words.h"

enum { MOST_TEAMS_IN_LOG = TEAMS * MOST_GAMES_IN_LOG };

typedef struct {
    char **names;
    Totals *totals;
    int count;
    int games;
} Roster;

static bool read_names(Scanner *scanner, Roster *roster, Problem *problem)
{
    if (!scan_int(scanner, "the number of teams", TEAMS, MOST_TEAMS_IN_LOG,
                  &roster->count, problem)) {
        return false;
    }
    roster->names = memory_new(roster->count, sizeof *roster->names);
    roster->totals = memory_new(roster->count, sizeof *roster->totals);
    if (roster->count % TEAMS != 0) {
        return problem_at(problem, scanner_place(scanner),
                          "the number of teams must be a multiple of four");
    }
    scanner->offset += strcspn(scanner->file->bytes + scanner->offset, "\n");
    for (int i = 0; i < roster->count; i++) {
        roster->names[i] = scan_line(scanner);
        if (roster->names[i] == NULL) {
            return problem_at(problem, scanner_place(scanner),
                              "the log is cut off: a team's name should come next");
        }
    }
    return true;
}

static bool read_rounds(Scanner *scanner, Roster *roster, Log *log, Problem *problem)
{
    const int tables = roster->count / TEAMS;
    int rounds = 0;
    if (!scan_int(scanner, "the number of rounds", 1, MOST_GAMES_IN_LOG / tables,
                  &rounds, problem)) {
        return false;
    }
    roster->games = rounds * tables;
    log->games = memory_new(roster->games, sizeof(Record *));
    Place line;
    int version = 0;
    log->has_luck = scan_note(scanner, NOTE_VERSION, &line);
    if (log->has_luck &&
        !word_int(&line, "the version", 1, INT32_MAX, &version, problem)) {
        return false;
    }
    return version <= LOG_VERSION ||
           problem_at(problem, line,
                      "this log is version %d, and needs a newer program", version);
}

static bool read_seats(Scanner *scanner, int team_count, int teams[TEAMS],
                       Problem *problem)
{
    for (int seat = 0; seat < TEAMS; seat++) {
        if (!scan_int(scanner, "a team's number", 0, team_count - 1, &teams[seat],
                      problem)) {
            return false;
        }
        for (int earlier = 0; earlier < seat; earlier++) {
            if (teams[earlier] == teams[seat]) {
                return problem_at(problem, scanner_place(scanner),
                                  "team %d already has a seat", teams[seat]);
            }
        }
    }
    return true;
}

static bool read_turns(Scanner *scanner, Replay *replay, Problem *problem)
{
    const World *world = replay->position->world;
    for (;;) {
        int goes_on = 0;
        Place line;
        if (!scan_int(scanner, "the 1 that opens a turn, or the 0 that ends the game,",
                      0, 1, &goes_on, problem)) {
            return false;
        }
        if (!scanner->disagrees && goes_on == world_is_over(world) &&
            (goes_on || !scan_note(scanner, NOTE_UNFINISHED, &line))) {
            scanner_disagree(scanner, scanner_place(scanner), "%sturn %d: %s",
                             replay->game, world_progress(world).turn,
                             goes_on ? "the game is over, but the log goes on"
                                     : "the log ends the game, but the rules do not");
        }
        if (!goes_on) {
            return true;
        }
        if (!log_read_turn(scanner, replay, problem)) {
            return false;
        }
    }
}

static bool read_game(Scanner *scanner, const Roster *roster, Log *log,
                      Problem *problem)
{
    int teams[TEAMS];
    if (!read_seats(scanner, roster->count, teams, problem)) {
        return false;
    }
    const int number = log->game_count;
    Position *position = log_read_opening(
        scanner, number == 0 ? 0 : log->games[number - 1]->start->luck.start, problem);
    if (position == NULL) {
        return false;
    }
    const char *names[TEAMS];
    for (int seat = 0; seat < TEAMS; seat++) {
        names[seat] = roster->names[teams[seat]];
    }
    char *game =
        roster->games > 1 ? string_printf("game %d, ", number) : memory_string("");
    Replay replay = {
        .record = record_new(position, names),
        .position = position,
        .referee = referee_new(world_board(position->world)),
        .game = game,
    };
    log->games[log->game_count++] = replay.record;
    const bool ok =
        read_turns(scanner, &replay, problem) &&
        log_check_scores(scanner, position->world, teams, roster->totals, problem);
    lists_free(&replay.logged);
    lists_free(&replay.played);
    referee_free(replay.referee);
    position_free(position);
    free(game);
    return ok;
}

static bool read_games(Scanner *scanner, Log *log, Problem *problem)
{
    Roster roster = {0};
    bool ok = read_names(scanner, &roster, problem) &&
              read_rounds(scanner, &roster, log, problem);
    while (ok && log->game_count < roster.games) {
        ok = read_game(scanner, &roster, log, problem);
    }
    if (ok && scan_gap(scanner)) {
        ok = problem_at(problem, text_file_place(scanner->file, scanner->offset),
                        "the log's last game has ended before this");
    }
    for (int i = 0; i < roster.count; i++) {
        free(roster.names[i]);
    }
    free(roster.names);
    free(roster.totals);
    return ok;
}

/* Frees the file. */
static LogVerdict read_log(Log *log, TextFile *file, Problem *problem)
{
    Scanner scanner = scanner_start(file);
    LogVerdict verdict = LOG_UNREADABLE;
    if (read_games(&scanner, log, problem)) {
        verdict = scanner.disagrees ? LOG_DISAGREES : LOG_AGREES;
        *problem = scanner.disagreement;
    }
    if (verdict != LOG_AGREES) {
        log_free(log);
    }
    scanner_free(&scanner);
    text_file_free(file);
    return verdict;
}

LogVerdict log_load(Log *log, const char *path, Problem *problem)
{
    TextFile file;
    *log = (Log){0};
    return text_file_read(&file, path, LOG_LIMIT, problem)
               ? read_log(log, &file, problem)
               : LOG_UNREADABLE;
}

LogVerdict log_parse(Log *log, const char *name, const char *text, Problem *problem)
{
    TextFile file;
    *log = (Log){0};
    return text_file_from(&file, name, text, strlen(text), problem)
               ? read_log(log, &file, problem)
               : LOG_UNREADABLE;
}

void log_free(Log *log)
{
    for (int i = 0; i < log->game_count; i++) {
        record_free(log->games[i]);
    }
    free(log->games);
    *log = (Log){0};
}

Position *log_position(const Log *log, int game, int turn, Problem *problem)
{
    if (game < 0 || game >= log->game_count) {
        problem_set(problem, "there is no game %d: the log's games are 0 to %d", game,
                    log->game_count - 1);
        return NULL;
    }
    const Record *record = log->games[game];
    const int first = world_progress(record->start->world).turn;
    if (turn < first || turn > first + record->turns.count) {
        problem_set(problem, "there is no turn %d: the game goes from %d to %d", turn,
                    first, first + record->turns.count);
        return NULL;
    }
    return record_replay(record, turn - first);
}
