/* Rows of CSV for each game and each turn. The last column is the format's version. */
#ifndef DOMINION_ROWS_H
#define DOMINION_ROWS_H

#include "dominion/print/trace.h"
#include "dominion/run/plan.h"

#define ROWS_GAME_HEADER \
    "trial,variant,game,player,strategy,started,turns,result,points,cards,format\n"
#define ROWS_TURN_HEADER                                                            \
    "trial,variant,game,player,turn,coins,coffers,points,plays,buys,gains,trashes," \
    "format\n"

/* What a row needs beside the game itself. */
typedef struct {
    const char *prefix; /* from rows_prefix */
    long long game;     /* from 1 */
    const char *names[MOST_PLAYERS];
    Language language;
} Row;

/* The first two fields, with their commas. For the caller to free. */
char *rows_prefix(const char *trial, const char *variant);

void rows_add_game(Buffer *out, const Row *row, const Game *game,
                   const Outcome *outcome, int player);

/* Call it at clean-up. */
void rows_add_turn(Buffer *out, const Row *row, const Game *game, const Story *story);

#endif
