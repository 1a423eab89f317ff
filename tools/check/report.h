/* From the records that a test leaves (see tests/support/guard.h) to its result. */
#ifndef CHECK_REPORT_H
#define CHECK_REPORT_H

#include <stdbool.h>

#include "check/process.h"
#include "check/workshop.h"

/* Whether any of the verdict's tests left a sign of life in the `folder` of records. */
bool report_any_began(const char *folder, const Verdict *verdict);

/* Fills in `test` from that folder. */
void report_read(const Workshop *workshop, const char *folder, const Process *runner,
                 TestResult *test);

#endif
