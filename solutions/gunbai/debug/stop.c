#include "gunbai/debug/stop.h"

#include <signal.h>
#include <stddef.h>

#include "gunbai/eval/eval.h"

/* A handler takes no context, so this has to be a global. */
static volatile sig_atomic_t interrupted;

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
}

void stop_catch_interrupts(void)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
}

bool stop_take_interrupt(void)
{
    if (!interrupted) {
        return false;
    }
    interrupted = 0;
    return true;
}

static bool is_hit(const Breakpoint *breakpoint, int line)
{
    return (breakpoint->line == ANY_LINE || breakpoint->line == line) &&
           (breakpoint->holds == NULL || breakpoint->holds(breakpoint->context));
}

Stop stop_check(const Machine *machine, Goal goal)
{
    const Origin origin = machine->program->origins[machine->next];
    if (!origin.starts_statement) {
        return (Stop){.reason = STOP_NOT_YET};
    }
    if (stop_take_interrupt()) {
        return (Stop){.reason = STOP_INTERRUPTED};
    }
    for (int i = 0; i < goal.breakpoint_count; i++) {
        if (is_hit(&goal.breakpoints[i], origin.line)) {
            return (Stop){.reason = STOP_AT_BREAKPOINT, .breakpoint = i};
        }
    }
    return (Stop){.reason = machine->depth <= goal.depth ? STOP_ARRIVED : STOP_NOT_YET};
}

Stop stop_resume(Machine *machine, Goal goal)
{
    Stop stop = {.reason = STOP_NOT_YET};
    while (stop.reason == STOP_NOT_YET) {
        const Status status = eval_step(machine);
        stop = status == STATUS_RUNNING
                   ? stop_check(machine, goal)
                   : (Stop){.reason = STOP_RUN_ENDED, .status = status};
    }
    return stop;
}
