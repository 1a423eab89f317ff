/* What grading writes for people. Each function adds one whole text to `out`. */
#ifndef CLASS_REPORT_REPORTS_H
#define CLASS_REPORT_REPORTS_H

#include "class/report/import.h"

/* All that a run has found out. */
typedef struct {
    Class *class;
    Import roster;
    Import worksheet;
    Buffer no_import; /* why there is nothing to import, and the cure; or empty */
    List rubrics;     /* as HTML: see rubric.h */
} Results;

/* In csv.c: grades.csv and flags.csv. */
void report_grades(const Results *results, Buffer *out);
void report_flags(const Results *results, Buffer *out);

/* In feedback.c: for a student, on some of a part's tests and on everything. The
   instructor's flags are left out, and of a private test only the name is given. */
void report_mark(const Mark *mark, const Task *task, Tests tests, Buffer *out);
void report_feedback(const Student *student, const Assignment *assignment, Buffer *out);

/* The feedback's two kinds of section. */
void report_total(const Student *student, const Assignment *assignment, Buffer *out);
void report_task(const Student *student, const Assignment *assignment, int task,
                 Buffer *out);

/* In code_page.c: the page of the student with this index. */
void report_code_page(const Results *results, int index, Buffer *out);

/* In page.c: index.html, and whose list says who sent nothing. */
void report_page(const Results *results, Buffer *out);
const Matching *report_everyone(const Results *results);

/* In terminal.c: what the command says when it has written the `folder`, having had to
   make `made` marks. */
void report_run(const Results *results, const char *folder, int made, Buffer *out);

#endif
