/* The page runs nobody's code but its reader's, and the browser confines that. */
#include "check/run/sandbox.h"

bool sandbox_is_on(const Workshop *workshop)
{
    (void)workshop;
    return false;
}

void sandbox_confine(const Workshop *workshop, Process *process)
{
    (void)workshop, (void)process;
}

void sandbox_confine_as_init(const Workshop *workshop, Process *process)
{
    (void)workshop, (void)process;
}
