/* Moodle's grading worksheet. Its headings are in the instructor's language, and only
   those will import, so it is their own worksheet that gets filled in. */
#ifndef CLASS_WORKSHEET_H
#define CLASS_WORKSHEET_H

#include "class/roster.h"

typedef struct {
    Roster roster; /* with no people, there is no worksheet */
    int grade_column;
    int maximum_column;
} Worksheet;

/* Free its roster even if this fails. */
bool worksheet_read(Worksheet *worksheet, const char *path, Problem *problem);

/* Matches the class to it, and takes from it who was late. */
void worksheet_match(Worksheet *worksheet, Class *class);

/* Adds the worksheet with its grades, scaled to its maximum. With no worksheet, adds
   one with English headings. */
void worksheet_fill(const Worksheet *worksheet, const Class *class, Buffer *out);

#endif
