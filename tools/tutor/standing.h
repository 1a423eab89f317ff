/* How far the learner has come, and which step is next. */
#ifndef TUTOR_STANDING_H
#define TUTOR_STANDING_H

#include "check/record.h"
#include "tutor/session.h"

Status standing_status(const Session *session, const Step *step);

/* The status of every step, in the order of the course. */
Status *standing_statuses(const Session *session);

/* The first step from `from` on that has not passed, going round to the start if need
   be; or NULL if all have. A chapter's "all" counts once the rest of it has passed. */
const Step *standing_next(const Session *session, const Step *from);

/* Where the learner last was, or the next step to do if that one has passed. */
const Step *standing_current(const Session *session, Problem *problem);
bool standing_set_current(const Session *session, const Step *step, Problem *problem);

/* Counts numbered steps, in one chapter or (with NULL) in all. */
typedef struct {
    int passed;
    int total;
} Tally;

Tally standing_tally(const Course *course, const Status *statuses, const char *chapter);

/* A step's line in a list: a mark, its id, its title and its status. */
char *standing_line(const Step *step, Status status);

/* The learner's files for a step, as "a.h and a.c". */
char *standing_files(const Session *session, const Step *step);

#endif
