/* Putting starters back without losing anything. */
#ifndef TUTOR_RESET_H
#define TUTOR_RESET_H

#include "tutor/session.h"

/* Puts back the step's starters. A file that was changed is first kept beside it, as
   eval.c.saved-1, then -2 and so on. Adds a line about each file to `report`. */
bool reset_step(const Session *session, const Step *step, Buffer *report,
                Problem *problem);

#endif
