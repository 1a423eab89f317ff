/* All that is counted for one variant. Like a Summary it is whole numbers and no
   pointers: two merge in either order, and one can be sent elsewhere as plain bytes. */
#ifndef DOMINION_CENSUS_H
#define DOMINION_CENSUS_H

#include "dominion/run/summary.h"

enum {
    MOST_COUNTS = 16,
    CENSUS_TURNS = 40, /* later turns are played, but not tallied one by one */
    PURSE_COUNT = 3,
};

/* The numbers of coins that players most want to reach. */
extern const int PURSES[PURSE_COUNT];

/* How many of a card a player owns after a turn; or at the end, if that is sooner. */
typedef struct {
    Card card;
    int turn; /* 0: at the end */
} Count;

typedef struct {
    int count;
    Count items[MOST_COUNTS];
} Counts;

/* Of the games in which a player had this turn. */
typedef struct {
    Sums coins, points;
    long long reached[PURSE_COUNT];
} TurnTally;

typedef struct {
    Summary summary;
    long long missed_stacks; /* games in which a stacked card could not be drawn */
    Sums counts[MOST_PLAYERS][MOST_COUNTS];
    TurnTally turns[MOST_PLAYERS]
                   [CENSUS_TURNS]; /* [0] is turn 1; kept only if asked for */
} Census;

void census_merge(Census *census, const Census *other);

/* "Duchy", or "Duchy@15". For the caller to free. */
char *count_name(Count count, const Catalog *catalog, Language language);

#endif
