/* tutor check */
#include <stdlib.h>

#include "common/stream.h"
#include "tutor/actions.h"
#include "tutor/commands.h"
#include "tutor/look.h"
#include "tutor/standing.h"

int action_check(const Session *session, const Step *step)
{
    Verdict verdict = check_step(&session->course, step, &session->options);
    if (verdict.outcome != OUTCOME_CANCELLED) {
        FILE *stream = verdict.outcome == OUTCOME_FAULT ? stderr : stdout;
        Buffer text = {0};
        verdict_describe(&verdict, step, look_of(stream).colour, &text);
        stream_send(stream, &text);
        fflush(stream);
    }
    const int status = verdict_exit_status(&verdict);
    verdict_free(&verdict);
    return status;
}

void action_say_next(const Session *session, const Step *from)
{
    const Step *step = standing_next(session, from);
    if (step == NULL) {
        say(stdout, "\nEvery step has passed.%s\n",
            session->course.assignment != NULL ? " To hand them in: ./tutor submit"
                                               : "");
    } else if (step->is_all) {
        say(stdout,
            "\n" BOLD "Next:" PLAIN " try your files together, then play your game.\n"
            "  ./tutor check %s\n  ./tutor play %s\n",
            step->id, step->chapter);
    } else {
        char *files = standing_files(session, step);
        say(stdout,
            "\n" BOLD "Next: %s, %s" PLAIN "\n"
            "  read   ./tutor lesson %s\n"
            "  edit   " CYAN "%s" PLAIN "\n"
            "  check  ./tutor check %s\n",
            step->id, step->title, step->id, files, step->id);
        free(files);
    }
}

static int check_all(const Session *session, const void *settings)
{
    (void)settings;
    const Selection *selection = &session->selection;
    int worst = 0;
    int passed = 0;
    for (int i = 0; i < selection->count && !interrupt_pending(); i++) {
        const int status = action_check(session, selection->steps[i]);
        worst = status > worst ? status : worst;
        passed += status == 0;
        if (status != 0 && i + 1 < selection->count) {
            say(stdout, "\n");
        }
    }
    if (interrupt_pending()) {
        return 1;
    }
    if (selection->count > 1) {
        say(stdout, "\n%d of %d steps passed.\n", passed, selection->count);
    }
    if (worst == 0) {
        action_say_next(session, selection->steps[selection->count - 1]);
    }
    return worst;
}

int command_check(int argc, char **argv)
{
    const Job job = {
        .command = {.name = "tutor check",
                    .summary = "Compile your files and run the tests of their steps.",
                    .notes = "The exit status is 0 if all pass, 1 if one does not, and "
                             "2 if the machine is at fault.",
                    .examples = "tutor check\n"
                                "tutor check nim/02 nim/print\n"
                                "tutor check work/01-nim/02-eval/eval.c\n"
                                "tutor check nim\n"},
        .takes = TAKES_STEPS,
        .checks = true,
        .run = check_all,
    };
    return session_run(&job, argc, argv);
}
