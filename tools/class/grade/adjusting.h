/* Giving each adjustment to the student whom it names. */
#ifndef CLASS_GRADE_ADJUSTING_H
#define CLASS_GRADE_ADJUSTING_H

#include "class/report/reports.h"

/* Adds to the class those on the roster who sent nothing, and are given a mark or
   points: for work that was shown on paper, say. A comment or a penalty alone would
   make a zero of them, so it waits for their work. Call this before the class is
   matched. */
void adjusting_add_absent(Class *class, const Roster *roster, Adjustments *adjustments);

/* Refuses a row that fits nobody or several, or that contradicts another: see
   adjustments_are_sound. The students borrow the adjustments. */
void adjusting_share_out(const Results *results, Adjustments *adjustments);

/* Flags a total that is above the points, and a row whose step the tests now score
   otherwise than when it was first applied. `bases` carries that from run to run. */
void adjusting_flag(Class *class, List *bases);

#endif
