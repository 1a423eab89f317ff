/* The folder that `tutor grade` writes. */
#ifndef CLASS_RESULTS_H
#define CLASS_RESULTS_H

#include "class/worksheet.h"

/* Makes the folder ready, and returns the path of the store of marks inside it. Refuses
   a folder where we would overwrite what is not ours, or change a submission. */
char *results_prepare(const char *out, const char *download, Problem *problem);

/* Anything of the instructor's that is in the way is first moved aside: see ledger.h.
 */
bool results_write(const char *out, const Class *class, const Roster *roster,
                   const Worksheet *worksheet, Problem *problem);

#endif
