/* What grading writes. Each function adds one whole file's text to `out`. */
#ifndef CLASS_REPORTS_H
#define CLASS_REPORTS_H

#include "class/roster.h"

/* In reports_csv.c: grades.csv, canvas.csv and flags.csv. */
void report_grades(const Class *class, const Roster *roster, Buffer *out);
void report_canvas(const Class *class, const Roster *roster, Buffer *out);
void report_flags(const Class *class, Buffer *out);

/* In reports_feedback.c: for a student, on one step and on all. The instructor's flags
   are left out, and of a private test only the name is given. */
void report_answer(const Answer *answer, const Task *task, Buffer *out);
void report_feedback(const Student *student, const Assignment *assignment, Buffer *out);

/* In reports_page.c: index.html. */
void report_page(const Class *class, const Roster *roster, Buffer *out);

#endif
