/* gunbai check. */
#include "gunbai/cli/commands.h"
#include "gunbai/cli/terms.h"
#include "gunbai/print/listing.h"
#include "gunbai/print/visible.h"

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
