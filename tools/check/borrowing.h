/* In a handout the book has no version of an assigned step, so the steps that build on
   it borrow the student's. A failure may then be that step's, and not this one's. */
#ifndef CHECK_BORROWING_H
#define CHECK_BORROWING_H

#include "check/check.h"

/* The step's own files, then those that it borrows. Free them with step_files_free. */
StepFiles borrowing_files(const Step *step);

/* If the step has failed while one that it needs is unfinished, says that instead. */
void borrowing_explain(const Course *course, const Step *step,
                       const CheckOptions *options, Verdict *verdict);

#endif
