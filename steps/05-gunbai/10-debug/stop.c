/* Lesson:   chapters/05-gunbai/10-debug/README.md
   Contract: solutions/gunbai/debug/stop.h */
#include "gunbai/debug/stop.h"

#include <signal.h>
#include <stddef.h>

#include "gunbai/eval/eval.h"

/* TODO: a flag, and a handler that sets it. */

void stop_catch_interrupts(void)
{
    /* TODO: install the handler with sigaction. */
}

bool stop_take_interrupt(void)
{
    /* TODO: read the flag, and clear it. */
    return false;
}

Stop stop_check(const Machine *machine, Goal goal)
{
    /* TODO: machine->program->origins knows the line of each instruction. */
    return (Stop){.reason = STOP_NOT_YET};
}

Stop stop_resume(Machine *machine, Goal goal)
{
    /* TODO: step first, and check afterwards. */
    return (Stop){.reason = STOP_NOT_YET};
}
