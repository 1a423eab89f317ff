/* tutor reset */
#include <stdio.h>

#include "common/stream.h"
#include "tutor/commands.h"
#include "tutor/reset.h"

static int reset_all(const Session *session, const void *settings)
{
    (void)settings;
    Buffer report = {0};
    Problem problem;
    bool ok = true;
    for (int i = 0; ok && i < session->selection.count; i++) {
        ok = reset_step(session, session->selection.steps[i], &report, &problem);
    }
    stream_send(stdout, &report);
    return ok ? 0 : session_fail(&problem);
}

int command_reset(int argc, char **argv)
{
    const Job job = {
        .command = {.name = "tutor reset",
                    .summary =
                        "Put a step's starter back, and keep a copy of your file.",
                    .examples = "tutor reset nim/02\n"},
        .takes = TAKES_STEPS,
        .run = reset_all,
    };
    return session_run(&job, argc, argv);
}
