/* Watching a game, and telling each turn in one line. */
#ifndef DOMINION_TRACE_H
#define DOMINION_TRACE_H

#include <stdio.h>

#include "dominion/print/messages.h"
#include "dominion/print/runs.h"

/* What the player whose turn it is has done in it. */
typedef struct {
    Runs plays, buys, trashes;
    Runs gains;   /* but for those that were bought */
    int coins;    /* as NEWS_COINS told them */
    Card awaited; /* the last purchase, until it is gained; else NO_CARD */
} Story;

/* Takes in one piece of news. NEWS_TURN starts the story afresh. What happens to
   another player is no part of it. */
void trace_note(Story *story, const Game *game, News news);

typedef struct {
    FILE *out;
    Language language;
    Story story;
} Trace;

/* A watcher that keeps `trace->story`, and prints it on hearing NEWS_CLEANUP:

   turn 5, player 1: coins 6; plays Mine, 2 Gold; buys Gold; gains Gold; trashes Silver

   Here players count from 1. A part that has no cards is left out, with its "; ". The
   words are those of messages.h. `trace` is on loan for as long as it watches. */
Watcher trace_watcher(Trace *trace);

#endif
