/* Simulated trials, and what is said of them in every form: text, CSV, JSON or
   a page. */
#ifndef DOMINION_RESULTS_H
#define DOMINION_RESULTS_H

#include "dominion/study/optimise.h"

typedef struct {
    const char *title; /* of an experiment; NULL for a lone trial */
    Trial *const *trials;
    int count;
    Language language;
    bool by_turn;
    bool is_optimised; /* the lone trial is as `optimise` leaves it */
} Results;

/* The experiment's title, or the lone trial's. For the caller to free. */
char *results_title(const Results *results);

/* What was counted for the best variant. */
const Census *results_best(const Trial *trial);

/* The name of what the variants are ranked by, such as "score". */
const char *results_measure(const Trial *trial, Language language);

/* Sentences: how many games there were, and what must be known to trust the figures. */
void results_add_notes(Buffer *out, const Trial *trial, Language language);

/* Of an optimised trial: how much better than the written values the found ones do, */
Estimate results_gain(const Trial *trial);

/* whether that is more than luck, */
bool results_are_confirmed(const Trial *trial);

/* and the same in sentences. */
void results_add_verdict(Buffer *out, const Trial *trial, Language language);

#endif
