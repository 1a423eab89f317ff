/* From what people type to the steps that they mean. */
#ifndef TUTOR_SELECTION_H
#define TUTOR_SELECTION_H

#include "check/course.h"
#include "common/problem.h"

/* Steps on loan from a course, each once. `Selection selection = {0};` has none. */
typedef struct {
    const Step **steps;
    int count;
} Selection;

void selection_add(Selection *selection, const Step *step);
bool selection_has(const Selection *selection, const Step *step);

/* Puts them in the order of the book. */
void selection_sort(Selection *selection);

/* Adds what `name` stands for: nim/02, nim/2, nim/eval, nim/all, the path of a step's
   file or folder, a chapter's numbered steps, or a range such as nim/02..nim/05. */
bool selection_add_named(Selection *selection, const Course *course, const char *name,
                         Problem *problem);

void selection_free(Selection *selection);

#endif
