/* The students' copy of the course: the assigned steps, and what those build on.

   Of the files that are some step's answer,
   - an assigned step's are left out, and other steps borrow the student's own;
   - a later step's, which given code may need to link, become that step's starters;
   - an earlier step's are the book's. */
#ifndef CLASS_HANDOUT_H
#define CLASS_HANDOUT_H

#include "class/assignment.h"
#include "class/marking.h"

/* Writes it into `folder`. Adds to `remarks` a line for anything that the instructor
   should know. `marker` works on the assignment's grader/, which must be there. */
bool handout_write(const Assignment *assignment, const Course *course,
                   const Marker *marker, const char *folder, Buffer *remarks,
                   Problem *problem);

/* Writes the CMakeLists.txt of a handout, or of grader/. */
bool handout_write_project(const Course *course, const char *folder, Problem *problem);

#endif
