/* From files to a mark, by way of the one checker. */
#ifndef CLASS_MARKING_H
#define CLASS_MARKING_H

#include "check/check.h"
#include "class/mark.h"

typedef struct {
    const Course *course;
    CheckOptions options;
    char *scratch; /* a folder of our own, which goes with the marker */
} Marker;

/* `options` bring the limits and the sandbox. Close it even if this fails. */
bool marker_open(Marker *marker, const Course *course, CheckOptions options,
                 Problem *problem);
void marker_close(Marker *marker);

/* `files` are in step with the step's; one that was not sent is NULL. After Ctrl-C the
   mark is MARK_PENDING. */
Mark marker_mark(const Marker *marker, const Task *task, const Buffer *const *files);

Mark marker_mark_starter(const Marker *marker, const Task *task);

/* Whether the book's answer gets full marks here, as it must before anyone else's is
   believed. If not, `problem` holds the checker's report. */
bool marker_is_sound(const Marker *marker, const Task *task, Problem *problem);

#endif
