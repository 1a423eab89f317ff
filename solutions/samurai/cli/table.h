/* One game at the terminal, among any mix of people and bots. */
#ifndef SAMURAI_TABLE_H
#define SAMURAI_TABLE_H

#include <stdio.h>

#include "samurai/cli/person.h"
#include "samurai/loop/loop.h"
#include "samurai/print/story.h"

typedef enum { PLAYER_HUMAN, PLAYER_RANDOM, PLAYER_LOOKAHEAD, PLAYER_KINDS } PlayerKind;

/* Their names, and then NULL. */
extern const char *const player_names[PLAYER_KINDS + 1];

typedef struct {
    int players[TEAMS]; /* each is a PlayerKind */
    int stop_turn;      /* the first turn that is not to be played */
    FILE *screen;       /* where the game is shown */
    Recordings recordings;
    Audience audience;
} Table;

/* Plays until the game is over or is stopped. `record` may be NULL. False if the input
   ended while someone was being asked. */
bool table_play(const Table *table, Position *position, Record *record);

#endif
