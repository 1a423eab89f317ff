/* An assigned exercise: one column of the grades. A step or a practice is checked in
   one part. A project has a part for each stage that is assigned. */
#ifndef CLASS_TASK_H
#define CLASS_TASK_H

#include "check/course/course.h"
#include "class/json_lists.h"

enum { MOST_POINTS = 10000 };

typedef struct Task Task;

struct Task {
    Step step;          /* with the points that it has here; for a stage, its share */
    List private_tests; /* C files, from the root of grader/ */
    List free_tests;    /* those that the starter passes, which earn nothing */
    Task *stages;       /* of a project */
    int stage_count;
};

/* Copies the step. A project has no stages yet. */
Task task_of(const Step *step);
void task_add_stage(Task *project, Task stage);

int task_part_count(const Task *task);
const Task *task_part(const Task *task, int index);

/* The sum of a project's shares. */
int task_shares(const Task *project);

/* In hundredths of a point. Those of all the parts add up to the task's points. */
int task_part_worth(const Task *task, int index);

json_t *task_to_json(const Task *task);

/* Free the task even if this fails. */
bool task_from_json(Task *task, json_t *json, Problem *problem);

void task_free(Task *task);

#endif
