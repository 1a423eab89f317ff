/* The page runs nobody's code but its reader's, and the browser confines that. */
#include "check/run/sandbox.h"

#include "common/memory.h"

bool sandbox_is_on(const Workshop *workshop)
{
    (void)workshop;
    return false;
}

char *sandbox_root(const Workshop *workshop)
{
    return memory_string(workshop->course->root);
}

bool sandbox_before_compiling(const Workshop *workshop)
{
    (void)workshop;
    return true;
}

bool sandbox_before_building(const Workshop *workshop, const char *folder)
{
    (void)workshop, (void)folder;
    return true;
}

bool sandbox_before_linking(const Workshop *workshop, List *objects,
                            List *second_objects)
{
    (void)workshop, (void)objects, (void)second_objects;
    return true;
}

bool sandbox_before_running(const Workshop *workshop, const char *records)
{
    (void)workshop, (void)records;
    return true;
}

void sandbox_confine(const Workshop *workshop, Process *process)
{
    (void)workshop, (void)process;
}

void sandbox_confine_as_init(const Workshop *workshop, Process *process)
{
    (void)workshop, (void)process;
}
