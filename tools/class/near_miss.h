/* A student whose answer has the wrong name must not look like one who sent none. */
#ifndef CLASS_NEAR_MISS_H
#define CLASS_NEAR_MISS_H

#include "class/students.h"

/* Tells the student and the instructor of the files, if any, that may have been meant
   as the step's file `name`. If that is absent, and not merely the starter, then so
   may a file with the same ending whose name is like none that was assigned. */
void near_miss_report(Student *student, const Assignment *assignment, const Step *step,
                      const char *name, bool is_absent);

#endif
