/* The page has no sandbox, so there is nothing to make ready. */
#include "check/run/sandbox_folder.h"

#include "common/memory.h"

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
