/* A trial: some players, the way their games are played, and what to measure. If params
   are swept it has several variants, and otherwise one. It points into itself, so it
   lives on the heap and is never copied. */
#ifndef DOMINION_TRIAL_H
#define DOMINION_TRIAL_H

#include "dominion/read/card_file.h"
#include "dominion/read/settings.h"
#include "dominion/read/source.h"
#include "dominion/run/sweep.h"
#include "dominion/strategy/bot.h"
#include "dominion/study/census.h"

enum { USUAL_GAMES = 100000, MOST_AXES = MOST_PARAMETERS };

/* What a sweep is ranked by, always for player 0. */
typedef enum { RANK_SCORE, RANK_TURNS, RANK_POINTS, RANK_COUNT, RANK_UNSET } Rank;

/* A param that has been set, and the values that it takes. */
typedef struct {
    int player;
    char name[NAME_SIZE];
    int count;
    double values[MOST_VARIANTS];
} Axis;

typedef struct {
    double values[MOST_AXES]; /* one on each axis */
    Strategy strategies[MOST_PLAYERS];
    Bot bots[MOST_PLAYERS];
    Plan plan;
} Variant;

typedef struct {
    char *title;
    int players;
    Source sources[MOST_PLAYERS];
    Strategy strategies[MOST_PLAYERS]; /* as their files have them */
    Collection collection;
    Kingdom kingdom;
    Deal deals[MOST_PLAYERS];
    Plan plan; /* all but the players, who come with a variant */
    long long games;
    bool has_seed, guarded;
    Counts counts;
    Rank rank;
    int axis_count;
    Axis axes[MOST_AXES];
    int variant_count;
    Variant *variants[MOST_VARIANTS];
    Buffer warnings; /* about its settings */

    /* Once it has been simulated: */
    Census *censuses; /* one for each variant */
    Sweep sweep;
    int order[MOST_VARIANTS]; /* the variants, best first */
} Trial;

/* A trial with no variants yet; NULL on failure. `title` may be NULL. */
Trial *trial_new(const char *title, const Settings *settings, Problem *problem);

/* Adds a variant with these values, one for each axis. */
bool trial_add_variant(Trial *trial, const double *values, Problem *problem);

/* Adds a variant for every way to take one value from each axis. */
bool trial_add_all_variants(Trial *trial, Problem *problem);

/* Takes away all variants, and their results. */
void trial_clear(Trial *trial);

/* Sets the seed, of the variants too. */
void trial_seed(Trial *trial, uint64_t seed);

/* "Smithy against Witch", for the caller to free. In English it is the usual title. */
char *trial_players(const Trial *trial, Language language);

/* "duchy=4, 2:gold=1", for the caller to free. It is "" if no param was set. */
char *trial_label(const Trial *trial, int variant);

/* An axis's name, with "2:" in front if it is not the first player's. The caller's. */
char *trial_axis_name(const Trial *trial, int axis);

/* Adds the warnings about its settings, cards and strategies that `out` lacks. */
void trial_warnings(Buffer *out, const Trial *trial);

/* NULL is harmless. */
void trial_free(Trial *trial);

#endif
