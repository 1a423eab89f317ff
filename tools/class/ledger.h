/* What grading last wrote in its folder. An instructor fills in a blank, adds a word to
   some feedback, runs JPlag; then late work arrives, and they grade again. The ledger
   tells their files from ours, so that theirs are moved aside and not written over. */
#ifndef CLASS_LEDGER_H
#define CLASS_LEDGER_H

#include "check/list.h"
#include "common/problem.h"

typedef struct {
    const char *folder;
    const char *path;         /* of the ledger itself, below the folder */
    const char *const *names; /* the files and folders that it covers; ends with NULL */
} Ledger;

/* Fails if the ledger is from a newer release. It need not exist. */
bool ledger_is_known(const Ledger *ledger, Problem *problem);

/* Records what is there now. */
bool ledger_write(const Ledger *ledger, Problem *problem);

/* Moves all that is not as it was recorded to a new folder, <folder>/kept-N, and sets
   `*kept` to that path, for the caller to free. If there is nothing, it sets NULL. */
bool ledger_set_aside(const Ledger *ledger, char **kept, Problem *problem);

#endif
