/* What the compiler and the linker said, and whose fault it was. */
#ifndef CHECK_DIAGNOSE_H
#define CHECK_DIAGNOSE_H

#include <stdbool.h>

#include "check/plan.h"

/* Each returns whether the process succeeded. If not, the verdict says why. */
bool diagnose_compile(const Workshop *workshop, Role role, Process *compiler);
bool diagnose_link(const Workshop *workshop, Process *linker);

/* For any process: fails if it was cancelled, or could not start. */
bool diagnose_start(const Process *process, Verdict *verdict);

#endif
