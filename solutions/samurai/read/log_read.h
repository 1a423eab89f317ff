/* Reading a log in the contest's format. Every turn is played again as it is read, so
   a log that loads is a log that agrees with the rules. */
#ifndef SAMURAI_LOG_READ_H
#define SAMURAI_LOG_READ_H

#include "common/problem.h"
#include "samurai/loop/loop.h"

enum { LOG_LIMIT = 256 * 1024 * 1024 }; /* bytes */
enum { MOST_GAMES_IN_LOG = 20000 };

typedef struct {
    Record **games; /* one or more */
    int game_count;
    bool has_luck; /* whether it tells of each turn's draws and storage, as ours do */
} Log;

typedef enum {
    LOG_AGREES,
    LOG_DISAGREES,  /* it can be read, but the rules give something else */
    LOG_UNREADABLE, /* it is missing, cut off, or not a log */
} LogVerdict;

/* Unless the log agrees, `problem` has the line and the cause, and `log` is empty. */
LogVerdict log_load(Log *log, const char *path, Problem *problem);

/* The same, from text that is in memory. `name` is what errors call it. */
LogVerdict log_parse(Log *log, const char *name, const char *text, Problem *problem);

void log_free(Log *log);

/* The position before turn number `turn` of game number `game`, both from 0. The turn
   after the last gives the final position. NULL if the log has no such game or turn. */
Position *log_position(const Log *log, int game, int turn, Problem *problem);

#endif
