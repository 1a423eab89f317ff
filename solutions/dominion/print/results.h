/* What a simulated trial has to show, in the forms that people read. */
#ifndef DOMINION_RESULTS_H
#define DOMINION_RESULTS_H

#include "common/grid.h"
#include "dominion/study/simulate.h"

/* Some trials, and how to show them. */
typedef struct {
    const char *title; /* of an experiment; NULL for a lone trial */
    Trial *const *trials;
    int count;
    Language language; /* of cards' names */
    bool by_turn;
} Results;

/* One estimate about one variant. */
typedef struct {
    char *name;
    int player; /* -1 if it is about the whole game */
    Estimate estimate;
    bool is_share;
} Figure;

typedef struct {
    int count;
    Figure items[1 + MOST_PLAYERS * (2 + MOST_COUNTS)];
} Figures;

Figures figures_new(const Trial *trial, int variant, Language language);
void figures_free(Figures *figures);

/* "score", "turns", "points" or "count". */
const char *results_measure(const Trial *trial);

/* Sentences: how many games there were, and what must be known to trust the figures. */
void results_add_notes(Buffer *out, const Trial *trial);

/* Tables. All but the first and last are about the best variant. */
Grid results_ranking(const Trial *trial);
Grid results_wins(const Trial *trial);
Grid results_figures(const Trial *trial, Language language);
Grid results_by_turn(const Trial *trial, int player);
Grid results_overview(const Results *results);

/* The whole of the results. */
void results_write_text(Buffer *out, const Results *results);
void results_write_csv(Buffer *out, const Results *results);

#endif
