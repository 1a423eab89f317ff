#include <stdlib.h>
#include <string.h>

#include "common/game_options.h"
#include "common/memory.h"
#include "common/output.h"
#include "common/stream.h"
#include "common/terminal.h"
#include "samurai/cli/commands.h"
#include "samurai/cli/setup_options.h"
#include "samurai/cli/table.h"
#include "samurai/print/log_print.h"
#include "samurai/print/position_print.h"
#include "samurai/print/viewer.h"

enum { FILE_SAVE, FILE_LOG, FILE_HTML, FILE_KINDS };

static bool parse_teams(const char *text, void *into, Problem *problem)
{
    int *players = into;
    for (int seat = 0; seat < TEAMS; seat++) {
        const size_t length = strcspn(text, ",");
        if ((text[length] == '\0') != (seat == TEAMS - 1)) {
            return problem_set(problem, "there must be four, with commas between");
        }
        char *name = memory_slice(text, length);
        const bool ok = options_choose(name, player_names, &players[seat], problem);
        free(name);
        if (!ok) {
            return false;
        }
        text += length + 1;
    }
    return true;
}

/* They are opened first, so that a bad path is found before an hour's play. */
static bool open_files(Output files[FILE_KINDS], const char *const paths[FILE_KINDS],
                       Problem *problem)
{
    for (int kind = 0; kind < FILE_KINDS; kind++) {
        if (paths[kind] != NULL && !output_open(&files[kind], paths[kind], problem)) {
            return false;
        }
    }
    return true;
}

static bool write_file(Output *file, int kind, const Position *position, Record *record,
                       Problem *problem)
{
    Buffer text = {0};
    if (kind == FILE_SAVE) {
        position_print(&text, position);
    } else if (kind == FILE_LOG) {
        log_print(&text, record);
    } else {
        viewer_print(&text, &record, 1);
    }
    stream_send(file->stream, &text);
    return output_commit(file, problem);
}

static int play(Table *table, Position *position, const char *const paths[FILE_KINDS])
{
    for (int seat = 0; seat < TEAMS; seat++) {
        table->audience.names[seat] = player_names[table->players[seat]];
    }
    Output files[FILE_KINDS] = {{0}};
    Problem problem;
    const bool is_open = open_files(files, paths, &problem);
    const bool is_recorded = paths[FILE_LOG] != NULL || paths[FILE_HTML] != NULL;
    Record *record = is_recorded ? record_new(position, table->audience.names) : NULL;
    int status = 0;
    if (!is_open) {
        status = problem_report("samurai", &problem);
    } else if (!table_play(table, position, record)) {
        status = 1;
    }
    for (int kind = 0; kind < FILE_KINDS; kind++) {
        if (is_open && paths[kind] != NULL &&
            !write_file(&files[kind], kind, position, record, &problem)) {
            status = problem_report("samurai", &problem);
        }
        output_abandon(&files[kind]);
    }
    record_free(record);
    return status;
}

int play_command(int argc, char **argv)
{
    Table table = {
        .players = {PLAYER_HUMAN, PLAYER_LOOKAHEAD, PLAYER_RANDOM, PLAYER_LOOKAHEAD},
        .stop_turn = MOST_TURNS,
        .audience.colour = terminal_has_colour(stdout),
    };
    SetupOptions setup;
    const char *start = NULL;
    const char *paths[FILE_KINDS] = {NULL};
    const Option options[] = {
        {.name = "--teams",
         .value = "A,B,C,D",
         .parse = parse_teams,
         .into = table.players,
         .help = "each is human, random or lookahead (default "
                 "human,lookahead,random,lookahead)"},
        option_setup(&setup),
        {.name = "--position",
         .value = "FILE",
         .text = &start,
         .help = "go on from a saved position"},
        {.name = "--stop-at",
         .value = "N",
         .integer = &table.stop_turn,
         .max = MOST_TURNS,
         .help = "stop before turn N; the first is 0"},
        {.name = "--save",
         .value = "FILE",
         .text = &paths[FILE_SAVE],
         .help = "write the position in which play stops"},
        {.name = "--log",
         .value = "FILE",
         .text = &paths[FILE_LOG],
         .help = "write the game's log"},
        {.name = "--html",
         .value = "FILE",
         .text = &paths[FILE_HTML],
         .help = "write the game as a page to watch"},
        option_language(&table.audience.language),
        {0},
    };
    const Command command = {
        .name = "samurai play",
        .summary = "Plays one game among people and bots.",
        .options = options,
        .examples =
            "samurai play --size 15x11 --turns 60\n"
            "samurai play --teams lookahead,random,lookahead,random --html game.html\n"
            "samurai play --position saved.txt\n",
    };
    int status = 0;
    if (!options_read(&command, argc, argv, &status)) {
        return status;
    }
    Problem problem;
    Position *position = setup_options_position(&setup, start, &problem);
    status = position == NULL ? problem_report("samurai", &problem)
                              : play(&table, position, paths);
    position_free(position);
    return status;
}
