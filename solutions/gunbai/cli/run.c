/* gunbai run, check and sample. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/batch_options.h"
#include "common/grid.h"
#include "common/json.h"
#include "common/memory.h"
#include "common/stream.h"
#include "gunbai/cli/commands.h"
#include "gunbai/cli/terms.h"
#include "gunbai/eval/eval.h"
#include "gunbai/print/listing.h"
#include "gunbai/print/visible.h"

enum { RUN_VERSION = 1 };

static json_t *lines_json(const char *text)
{
    json_t *lines = json_array();
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        char *line = memory_slice(text, length);
        json_array_append_new(lines, json_from_text(line));
        free(line);
        text += length + (text[length] == '\n');
    }
    return lines;
}

static void print_json(const Player *player, Status status)
{
    const Machine *machine = player->machine;
    const int *moves = player->host.commands;
    const bool failed = status != STATUS_FINISHED;
    json_print(stdout,
               json_pack("{s:i, s:o, s:I, s:[iiii], s:o, s:o}", "version", RUN_VERSION,
                         "output", lines_json(buffer_text(&machine->output)), "cost",
                         (json_int_t)machine->cost, "moves", moves[0], moves[1],
                         moves[2], moves[3], "error",
                         json_from_text(status_message(status)), "line",
                         failed ? json_integer(machine_line(machine)) : json_null()));
}

static void print_csv(const Player *player, Status status)
{
    Grid grid = grid_new("cost|move0|move1|move2|move3|<error|<output");
    grid_add(&grid, "%" PRId64, player->machine->cost);
    for (int member = 0; member < TEAM_SIZE; member++) {
        grid_add(&grid, "%d", player->host.commands[member]);
    }
    grid_add(&grid, "%s", status == STATUS_FINISHED ? "" : status_message(status));
    grid_add(&grid, "%s", buffer_text(&player->machine->output));
    Buffer text = {0};
    grid_finish_csv(&grid, RUN_VERSION, &text);
    stream_send(stdout, &text);
}

static void print_text(Player *player, Status status)
{
    const Answer answer = player_end(player, status);
    print_visible(stdout, answer.text);
    printf("# cost %" PRId64 " of %" PRId64 "; moves %d %d %d %d", answer.cost,
           player->machine->program->dialect.limit, answer.commands[0],
           answer.commands[1], answer.commands[2], answer.commands[3]);
    if (status != STATUS_FINISHED) {
        printf("; stopped at line %d", machine_line(player->machine));
    }
    printf("\n");
}

static void run_once(const Script *script, Position *position, int seat, int megabytes,
                     Format format)
{
    Arena arena = player_arena(megabytes);
    Player *player = player_new(script->program, &arena, false);
    player_begin(player, position, seat);
    const Status status = eval_run(player->machine);
    if (format == FORMAT_JSON) {
        print_json(player, status);
    } else if (format == FORMAT_CSV) {
        print_csv(player, status);
    } else {
        print_text(player, status);
    }
    player_free(player);
    arena_free(&arena);
}

int command_run(int argc, char **argv)
{
    const char *path = NULL;
    int seat = 0;
    Terms terms;
    Format format;
    const Option options[] = {
        {.name = "SCRIPT",
         .help = "a file, a sample's name, or - for standard input",
         .required = true,
         .text = &path},
        option_terms(&terms),
        option_position(&terms),
        option_seat(&seat),
        option_format(&format),
        {0},
    };
    const Command command = {
        .name = "gunbai run",
        .summary = "Run a script once, on the first turn of a game.",
        .options = options,
        .notes =
            "A run-time error is part of the result, so the exit status is still 0.",
        .examples = "gunbai run mine.gb --seed 1\n"
                    "gunbai run mine.gb --position stuck.position --format json\n",
    };
    int status = 0;
    if (!options_read(&command, argc, argv, &status)) {
        return status;
    }
    Problem problem;
    Script script = {0};
    Position *position = setup_options_position(&terms.setup, terms.position, &problem);
    if (position != NULL &&
        script_load(&script, path, terms_dialect(&terms, position), &problem)) {
        run_once(&script, position, seat, terms.megabytes, format);
    } else {
        status = problem_report("gunbai", &problem);
    }
    script_free(&script);
    position_free(position);
    return status;
}

static void print_code(const Script *script)
{
    Listing listing = listing_new(&script->file);
    listing_print_code(stdout, &listing, script->program);
    listing_free(&listing);
}

/* Gives the exit status for one script. */
static int check_one(const char *path, Dialect dialect, bool shows_code)
{
    Script script;
    Problem problem;
    int status = 0;
    if (!script_read(&script, path, &problem)) {
        status = problem_report("gunbai", &problem);
    } else if (!script_compile(&script, dialect, &problem)) {
        problem_report("gunbai", &problem);
        status = 1;
    } else if (shows_code) {
        print_code(&script);
    } else {
        print_visible(stdout, path);
        printf(": ok\n");
    }
    script_free(&script);
    return status;
}

int command_check(int argc, char **argv)
{
    Words paths = {0};
    bool shows_code = false;
    Terms terms;
    const Option options[] = {
        {.name = "SCRIPT",
         .help = "one or more",
         .required = true,
         .words = &paths,
         .min = 1},
        {.name = "--code",
         .help = "list the instructions and their costs",
         .flag = &shows_code},
        option_terms(&terms),
        {0},
    };
    const Command command = {
        .name = "gunbai check",
        .summary = "Say whether scripts can be run, without running them.",
        .options = options,
        .notes =
            "The exit status is 1 if a script is refused, and 2 if one cannot be read.",
        .examples = "gunbai check entries/*.gb\ngunbai check old.gb --profile 2013\n",
    };
    int status = 0;
    if (!options_read(&command, argc, argv, &status)) {
        return status;
    }
    const Dialect dialect = dialect_of((Profile)terms.setup.profile, terms.limit);
    for (size_t i = 0; i < paths.count; i++) {
        const int one = check_one(paths.items[i], dialect, shows_code);
        status = one > status ? one : status;
    }
    words_free(&paths);
    return status;
}

/* A sample's first line is a comment that says what it does. */
static bool print_sample(const char *name, bool in_full, Problem *problem)
{
    Script script;
    const bool ok = script_read_sample(&script, name, problem);
    if (ok && in_full) {
        fputs(script.file.bytes, stdout);
    } else if (ok) {
        const char *summary = script.file.bytes + strlen("# ");
        printf("%-9s %.*s\n", name, (int)strcspn(summary, "\n"), summary);
    }
    script_free(&script);
    return ok;
}

int command_sample(int argc, char **argv)
{
    const char *name = NULL;
    const Option options[] = {
        {.name = "NAME", .help = "the sample to print", .text = &name},
        {0},
    };
    const Command command = {
        .name = "gunbai sample",
        .summary = "List the sample bots, weakest first, or print one.",
        .options = options,
        .examples = "gunbai sample painter > mine.gb\n",
    };
    int status = 0;
    if (!options_read(&command, argc, argv, &status)) {
        return status;
    }
    Problem problem;
    bool ok = name == NULL || print_sample(name, true, &problem);
    for (int i = 0; ok && name == NULL && sample_names[i] != NULL; i++) {
        ok = print_sample(sample_names[i], false, &problem);
    }
    return ok ? 0 : problem_report("gunbai", &problem);
}
