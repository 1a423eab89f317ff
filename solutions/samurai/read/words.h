/* Taking a line a word at a time. The line's `offset` is how far we have got. */
#ifndef SAMURAI_WORDS_H
#define SAMURAI_WORDS_H

#include "common/problem.h"
#include "samurai/data/board.h"

enum { WORD_SIZE = 32 };

typedef struct {
    char text[WORD_SIZE]; /* in lower case; empty at the line's end; cut if too long */
    Place place;
} Word;

/* Spaces, tabs and commas separate words. */
Word word_next(Place *line);

/* Reads a number from `min` to `max`. `what` is its name: "the turn". */
bool word_number(Place *line, const char *what, long long min, long long max,
                 long long *value, Problem *problem);
bool word_int(Place *line, const char *what, int min, int max, int *value,
              Problem *problem);

/* Fails unless nothing is left of the line. */
bool word_end(Place *line, Problem *problem);

/* Reads a size such as "29x23" into the board's width and height. */
bool size_parse(const char *text, Board *board, Problem *problem);

#endif
