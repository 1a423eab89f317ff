/* The built-in functions: the only way in which a script reaches the game. */
#ifndef GUNBAI_BUILTINS_H
#define GUNBAI_BUILTINS_H

#include "gunbai/data/machine.h"
#include "samurai/data/position.h"

/* What the machine's `host` points to during a run. */
typedef struct {
    Position *position;
    int seat;
    int commands[TEAM_SIZE]; /* those of the last move */
    TableId storage;         /* NO_TABLE until the script asks for it */
} Host;

/* The host of a run that has not yet moved. */
Host host_new(Position *position, int seat);

/* Copies what is to survive of the script's storage table into the position. */
void host_keep_storage(const Host *host, Arena *arena);

/* The language of that year's contest, with the game's built-ins. A `limit` of 0 is
   the year's own. */
Dialect dialect_of(Profile profile, int64_t limit);

#endif
