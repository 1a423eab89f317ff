/* The entries in a folder: those that can play, and those that forfeit. */
#ifndef GUNBAI_ENTRIES_H
#define GUNBAI_ENTRIES_H

#include "gunbai/compile/script.h"
#include "gunbai/contest/contest.h"

enum { MOST_ENTRIES = 10000 };

typedef struct {
    char *name;
    char *reason;  /* the line and the cause, with none of the source */
    char *message; /* the whole error, for the organiser */
} Forfeit;

/* `Entries entries = {0};` has none. */
typedef struct {
    Script *scripts; /* the entrants, and then the house's bots */
    int count, entrant_count;
    Forfeit *forfeits;
    int forfeit_count;
    Names ignored;        /* what is in the folder, but is not called *.gb */
    uint64_t fingerprint; /* of the scripts' text: see common/cluster.h */
} Entries;

/* Fails only if the folder cannot be listed, or has no entries or too many. */
bool entries_load(Entries *entries, const char *folder, Dialect dialect,
                  Problem *problem);

/* Fails if writing to `path`, which may be NULL, would lose an entry of the folder. */
bool entries_are_spared(const char *folder, const char *path, Problem *problem);

/* Adds copies of the script `house` until there are `count` scripts. */
bool entries_fill(Entries *entries, int count, const char *house, Dialect dialect,
                  Problem *problem);

void entries_free(Entries *entries);

#endif
