/* A log that is written as its games finish, and takes its name when all have. */
#ifndef GUNBAI_LOGBOOK_H
#define GUNBAI_LOGBOOK_H

#include "common/output.h"
#include "gunbai/game/series.h"
#include "samurai/print/log_print.h"

/* `Logbook logbook = {0};` writes nothing, and so does one opened with no path. */
typedef struct {
    Output output;
    Totals *totals;
    uint64_t bytes; /* so far */
} Logbook;

/* `count` is a multiple of four, and so many games as `games` will be added. */
bool logbook_open(Logbook *logbook, const char *path, const Contender *contenders,
                  int count, int64_t games, Problem *problem);
void logbook_add(Logbook *logbook, const Outcome *outcome);

/* Keeps the log if `ok`, and abandons it if not. True if both it and `ok` are. */
bool logbook_close(Logbook *logbook, bool ok, Problem *problem);

#endif
