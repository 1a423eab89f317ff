/* A step's hints: the numbered list under "## Hints" in its lesson. */
#ifndef TUTOR_HINTS_H
#define TUTOR_HINTS_H

#include "tutor/session.h"

/* Each hint as text for a terminal: a paragraph a line, with code in colour. */
List hints_parse(const char *markdown);

typedef struct {
    List texts;
    int seen;
} Hints;

/* Reads the step's hints, and how many of them the learner has seen. */
bool hints_load(const Session *session, const Step *step, Hints *hints,
                Problem *problem);

/* Counts one more as seen, if there is one, and remembers that. */
bool hints_reveal(const Session *session, const Step *step, Hints *hints,
                  Problem *problem);

/* Adds hint number `index` (from 0) under its heading. */
void hints_describe(const Hints *hints, int index, Buffer *text);

#endif
