/* The instructor's marks by hand: a CSV file of id, step, mark, change and comment. */
#ifndef CLASS_INTAKE_ADJUSTMENTS_H
#define CLASS_INTAKE_ADJUSTMENTS_H

#include "class/assignment.h"
#include "class/intake/roster.h"

#define ADJUSTMENTS_HEADINGS "id,step,mark,change,comment"

/* In the place of a step's id, the whole assignment. */
#define STEP_TOTAL "total"

typedef enum {
    ADJUST_NOTHING, /* a comment alone */
    ADJUST_MARK,    /* takes the place of what the tests gave */
    ADJUST_CHANGE,  /* is added to that, or to the mark */
} AdjustmentKind;

typedef struct {
    char *who;        /* as it was written */
    const char *step; /* the assignment's own spelling, or STEP_TOTAL */
    AdjustmentKind kind;
    long long hundredths;
    char *comment;
    char *file;
    size_t line;
    bool is_typed;        /* it began in grades.csv */
    bool is_replaced;     /* by a later one, and so counts for nothing */
    bool is_for_absent;   /* it names someone on the roster who sent nothing */
    const Person *member; /* if it is for one member of a group; or NULL */
} Adjustment;

/* `Adjustments adjustments = {0};` has none. */
typedef struct {
    Adjustment *items;
    int count;
    List refusals; /* each begins with its line's number, to be sorted by */
} Adjustments;

/* One row, as text. */
typedef struct {
    Place place;
    const char *who, *step, *mark, *change, *comment;
} AdjustmentText;

/* Refuses an unknown step, and a number that is out of its range. Whose the row is,
   grade/adjusting.h decides. */
bool adjustments_add(Adjustments *adjustments, const Assignment *assignment,
                     const AdjustmentText *text, Problem *problem);

/* Adds the rows of a file, or refuses them. It fails only if the file as a whole cannot
   be read. `encoding` may be NULL. */
bool adjustments_read(Adjustments *adjustments, const Assignment *assignment,
                      const char *path, const char *encoding, Problem *problem);

void adjustments_refuse(Adjustments *adjustments, const Problem *fault);

/* If any row has been refused, prints why on standard error, and fails. */
bool adjustments_are_sound(Adjustments *adjustments, Problem *problem);

Place adjustment_place(const Adjustment *adjustment);

/* Adds "set to 4", "-1.5" or "+2"; or nothing, for a comment alone. */
void adjustment_add_effect(Buffer *out, const Adjustment *adjustment);

void adjustments_free(Adjustments *adjustments);

#endif
