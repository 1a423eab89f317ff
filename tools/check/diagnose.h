/* What the compiler and the linker said, and whose fault it was. */
#ifndef CHECK_DIAGNOSE_H
#define CHECK_DIAGNOSE_H

#include <stdbool.h>

#include "check/process.h"
#include "check/workshop.h"

/* Why a file was being compiled. */
typedef enum {
    ROLE_LEARNER,   /* it is the learner's */
    ROLE_STAND_IN,  /* it is the learner's, tried against other layouts of the types */
    ROLE_USES_TYPE, /* it is the book's, and includes a type of the learner's */
    ROLE_BOOK,
} Role;

/* Each returns whether the process succeeded. If not, the workshop's verdict says why.
 */
bool diagnose_compile(const Workshop *workshop, Role role, Process *compiler);
bool diagnose_link(const Workshop *workshop, Process *linker);

/* For any process: fails if it was cancelled, or could not start. */
bool diagnose_start(const Process *process, Verdict *verdict);

#endif
