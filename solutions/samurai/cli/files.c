/* The subcommands that take a log or a position, and play no game of their own. */
#include <stdio.h>

#include "common/game_options.h"
#include "common/output.h"
#include "common/stream.h"
#include "common/terminal.h"
#include "samurai/cli/commands.h"
#include "samurai/print/position_print.h"
#include "samurai/print/story.h"
#include "samurai/print/viewer.h"
#include "samurai/read/log_read.h"
#include "samurai/read/position_read.h"

static const char LOG_HELP[] = "a log in the contest's format; - is standard input";

static int verify(const char *path)
{
    Log log;
    Problem problem;
    const LogVerdict verdict = log_load(&log, path, &problem);
    if (verdict != LOG_AGREES) {
        problem_report("samurai", &problem);
        return verdict == LOG_DISAGREES ? 1 : 2;
    }
    int turns = 0;
    for (int i = 0; i < log.game_count; i++) {
        turns += log.games[i]->turns.count;
    }
    printf("%s: agrees with the rules (%d game%s, %d turn%s)\n", path, log.game_count,
           log.game_count == 1 ? "" : "s", turns, turns == 1 ? "" : "s");
    log_free(&log);
    return 0;
}

int verify_command(int argc, char **argv)
{
    Words paths = {0};
    const Option options[] = {
        {.name = "LOG", .words = &paths, .min = 1, .help = LOG_HELP},
        {0},
    };
    const Command command = {
        .name = "samurai verify",
        .summary = "Plays each logged turn again, and compares the outcome.",
        .options = options,
        .notes =
            "The exit status is 0 if every log agrees with the rules, 2 if one cannot "
            "be read, and otherwise 1.",
        .examples = "samurai verify final.samuraiLog\n"
                    "gunzip -c final.samuraiLog.gz | samurai verify -\n",
    };
    int status = 0;
    if (!options_read(&command, argc, argv, &status)) {
        return status;
    }
    for (size_t i = 0; i < paths.count; i++) {
        const int result = verify(paths.items[i]);
        status = result > status ? result : status;
    }
    words_free(&paths);
    return status;
}

/* Frees the text, and gives the exit status. */
static int write_text(const char *path, Buffer *text)
{
    Problem problem;
    const bool ok = output_write(path, text->bytes, text->length, &problem);
    buffer_free(text);
    return ok ? 0 : problem_report("samurai", &problem);
}

static Option option_log(const char **path)
{
    return (Option){.name = "LOG", .text = path, .required = true, .help = LOG_HELP};
}

int view_command(int argc, char **argv)
{
    const char *path = NULL;
    const char *html = NULL;
    Language language = ENGLISH;
    const Option options[] = {
        option_log(&path),
        {.name = "--html",
         .value = "FILE",
         .text = &html,
         .required = true,
         .help = "the page to write"},
        option_language(&language),
        {0},
    };
    const Command command = {
        .name = "samurai view",
        .summary = "Makes a page that plays a log's games back, with no network.",
        .options = options,
        .examples = "samurai view final.samuraiLog --html final.html\n",
    };
    int status = 0;
    if (!options_read(&command, argc, argv, &status)) {
        return status;
    }
    Log log;
    Problem problem;
    if (!output_is_apart(html, path, &problem) ||
        log_load(&log, path, &problem) != LOG_AGREES) {
        return problem_report("samurai", &problem);
    }
    Buffer page = {0};
    viewer_print(&page, log.games, log.game_count, language);
    log_free(&log);
    return write_text(html, &page);
}

static int extract(const char *path, int game, int turn, const char *out)
{
    Log log;
    Problem problem;
    if (!output_is_apart(out, path, &problem) ||
        log_load(&log, path, &problem) != LOG_AGREES) {
        return problem_report("samurai", &problem);
    }
    Position *position = log_position(&log, game, turn, &problem);
    const bool has_luck = log.has_luck;
    log_free(&log);
    if (position == NULL) {
        return problem_report("samurai", &problem);
    }
    Buffer text = {0};
    position_print(&text, position);
    if (!has_luck) {
        buffer_add(&text,
                   "# The log did not tell what the teams had drawn or stored.\n");
    }
    position_free(position);
    return write_text(out, &text);
}

int position_command(int argc, char **argv)
{
    const char *path = NULL;
    const char *out = "-";
    int game = 0;
    int turn = 0;
    const Option options[] = {
        option_log(&path),
        {.name = "--turn",
         .value = "N",
         .integer = &turn,
         .max = MOST_TURNS,
         .required = true,
         .help = "the position before turn N; the first is 0"},
        {.name = "--game",
         .value = "G",
         .integer = &game,
         .max = INT32_MAX,
         .help = "which of the log's games (default: 0, the first)"},
        {.name = "--out",
         .value = "FILE",
         .text = &out,
         .help = "where to write it (default: standard output)"},
        {0},
    };
    const Command command = {
        .name = "samurai position",
        .summary = "Saves one turn of a log as a position.",
        .options = options,
        .examples = "samurai position final.samuraiLog --turn 80 --out saved.txt\n",
    };
    int status = 0;
    return options_read(&command, argc, argv, &status) ? extract(path, game, turn, out)
                                                       : status;
}

int show_command(int argc, char **argv)
{
    const char *path = NULL;
    Audience audience = {.colour = terminal_has_colour(stdout)};
    const Option options[] = {
        {.name = "POSITION",
         .text = &path,
         .required = true,
         .help = "a position; - is standard input"},
        option_language(&audience.language),
        {0},
    };
    const Command command = {
        .name = "samurai show",
        .summary = "Checks a position, and draws it.",
        .options = options,
        .examples = "samurai show saved.txt\n",
    };
    int status = 0;
    if (!options_read(&command, argc, argv, &status)) {
        return status;
    }
    Problem problem;
    Position *position = position_load(path, &problem);
    if (position == NULL) {
        return problem_report("samurai", &problem);
    }
    Buffer text = {0};
    story_state(&text, position->world, &audience);
    position_free(position);
    stream_send(stdout, &text);
    return 0;
}
