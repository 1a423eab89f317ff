/* A leak stops a whole program's test at once, and takes the end of its output with it.
   A mark needs to know whether the leak was the only fault. So the tests are run again,
   with leaks let be. */
#ifndef CHECK_STAGE_LEAKS_H
#define CHECK_STAGE_LEAKS_H

#include "check/run/workshop.h"

/* Sets `leaks` for each test of the workshop's verdict that a leak stopped, and that
   passes when `program` is run with these settings in the place of the workshop's. */
void stage_leaks_settle(const Workshop *workshop, const Step *stage,
                        const char *program, const List *lenient_settings);

#endif
