/* tutor run */
#include <stdio.h>

#include "common/stream.h"
#include "tutor/actions.h"
#include "tutor/commands.h"
#include "tutor/helpers.h"
#include "tutor/look.h"

typedef struct {
    bool debug;
    Words under; /* a command to start the program with */
} Settings;

static int run_under(const Session *session, const Step *step, const List *prefix)
{
    if (step->is_all) {
        fprintf(stderr, "tutor: %s has no try.c; ./tutor play %s runs the whole game\n",
                step->id, step->chapter);
        return 2;
    }
    int status = 0;
    Verdict verdict =
        check_try(&session->course, step, &session->options, NULL, prefix, &status);
    if (verdict.outcome != OUTCOME_PASSED) {
        Buffer text = {0};
        if (verdict.outcome != OUTCOME_CANCELLED) {
            verdict_describe(&verdict, step, look_of(stderr).colour, &text);
        }
        stream_send(stderr, &text);
        status = verdict_exit_status(&verdict);
    }
    verdict_free(&verdict);
    return status;
}

int action_run(const Session *session, const Step *step)
{
    const List none = {0};
    return run_under(session, step, &none);
}

/* The program stops at main, and again wherever a sanitizer objects. */
static void add_debugger(List *prefix)
{
    const char *const orders[] = {
        "set breakpoint pending on",
        "set environment ASAN_OPTIONS detect_leaks=0:abort_on_error=1",
        "set environment UBSAN_OPTIONS abort_on_error=1",
        "start",
        ("echo \\nStopped at main. Try: next, step, print NAME, break FUNCTION, "
         "continue, backtrace, quit.\\n"),
    };
    list_add(prefix, "gdb");
    list_add(prefix, "--quiet");
    for (size_t i = 0; i < sizeof orders / sizeof orders[0]; i++) {
        list_add(prefix, "-ex");
        list_add(prefix, orders[i]);
    }
    list_add(prefix, "--args");
}

static int run_step(const Session *session, const void *context)
{
    const Settings *settings = context;
    if (settings->debug && !helper_exists("gdb") &&
        !helper_install(&session->course, "debug")) {
        return 2;
    }
    List prefix = {0};
    if (settings->debug) {
        add_debugger(&prefix);
    }
    for (size_t i = 0; i < settings->under.count; i++) {
        list_add(&prefix, settings->under.items[i]);
    }
    const int status = run_under(session, session->selection.steps[0], &prefix);
    list_free(&prefix);
    return status;
}

int command_run(int argc, char **argv)
{
    Settings settings = {0};
    const Option options[] = {
        {.name = "--debug", .help = "start it in gdb", .flag = &settings.debug},
        {.name = "--",
         .help = "another command to start it with, such as lldb",
         .words = &settings.under},
        {0},
    };
    const Job job = {
        .command = {.name = "tutor run",
                    .summary = "Run a step's try.c on your own files.",
                    .options = options,
                    .examples = "tutor run nim/02\ntutor run nim/02 --debug\n"},
        .takes = TAKES_A_STEP,
        .checks = true,
        .run = run_step,
        .settings = &settings,
    };
    const int status = session_run(&job, argc, argv);
    words_free(&settings.under);
    return status;
}
