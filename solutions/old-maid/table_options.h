/* The options that say who is at the table, for playing and for simulating. */
#ifndef OLD_MAID_TABLE_OPTIONS_H
#define OLD_MAID_TABLE_OPTIONS_H

#include <stdbool.h>

#include "common/options.h"
#include "old-maid/pairs.h"

typedef struct {
    int players;
    bool players_given;
    const char *deal_path; /* or NULL */
    Deal deal;             /* what that file holds, after table_settle */
} Table;

/* --players N and --deal FILE, as rows for a table of options. They set defaults. */
Option option_players(Table *table);
Option option_deal(Table *table);

/* Reads the deal file, if one was named, and takes the number of players from it. */
bool table_settle(Table *table, Problem *problem);

#endif
