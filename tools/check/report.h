/* From the records that a test leaves (see tests/support/guard.h) to its result. */
#ifndef CHECK_REPORT_H
#define CHECK_REPORT_H

#include <stdbool.h>

#include "check/process.h"
#include "check/workshop.h"

/* Fills in `test` from the folder `records`. Returns whether the test ever began. */
bool report_read(const Workshop *workshop, const char *records, const Process *runner,
                 TestResult *test);

#endif
