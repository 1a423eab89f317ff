/* The rules that differ from one year's contest to the other's. */
#ifndef SAMURAI_PROFILE_H
#define SAMURAI_PROFILE_H

#include <stdbool.h>

typedef enum { PROFILE_2012, PROFILE_2013, PROFILE_COUNT } Profile;

/* "2012" and "2013", and then NULL. */
extern const char *const profile_names[PROFILE_COUNT + 1];

/* Whether a span from edge to edge always ends the game, and ranks its team first.
   If not, area alone ranks, and a span ends the game only when no team has a larger
   area. */
bool profile_span_wins(Profile profile);

#endif
