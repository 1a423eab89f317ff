/* Where the results of many games go: standard output, and the files asked for. */
#ifndef DOMINION_DELIVERY_H
#define DOMINION_DELIVERY_H

#include "common/batch_options.h"
#include "common/output.h"
#include "dominion/command/agenda.h"
#include "dominion/print/results.h"

enum { FILE_PER_GAME, FILE_PER_TURN, FILE_REPORT, FILE_COUNT };

/* Options fill in the first three; the rest start as {0}. */
typedef struct {
    Format format;
    bool by_turn;
    const char *paths[FILE_COUNT]; /* NULL: not wanted */
    Output outputs[FILE_COUNT];
    bool takes_stdout; /* one of the outputs does */
} Delivery;

/* Opens the files, none of which may be one that the agenda read, and tells the
   simulation what to record for them. */
bool delivery_open(Delivery *delivery, const Agenda *agenda, Simulation *simulation,
                   Problem *problem);

/* Puts the files in their places, and then prints the results. */
bool delivery_finish(Delivery *delivery, const Results *results, Problem *problem);

/* Drops any file that is not yet in its place. */
void delivery_abandon(Delivery *delivery);

#endif
