/* An assignment: the folder that `tutor assign` writes and `tutor grade` reads.

       assignment.json   its steps, their points, and what goes into checking each
       grader/           the course's files of that day, and private tests
       handout/          for the students

   Grading takes nothing from today's course but the checker and the compiler. */
#ifndef CLASS_ASSIGNMENT_H
#define CLASS_ASSIGNMENT_H

#include <stdint.h>

#include "check/course.h"
#include "common/problem.h"

enum { MOST_POINTS = 10000 };

/* An assigned step. */
typedef struct {
    Step step;          /* with the points that it has here */
    List private_tests; /* C files, from the root of grader/ */
    List free_tests;    /* those that the starter passes, which earn nothing */
} Task;

typedef struct {
    char *title;
    char *course_version;
    Course course; /* this machine's compiler, with grader/ for its root */
    Task *tasks;
    int task_count;
} Assignment;

/* An assignment with no tasks yet, to be kept in `folder`, which is absolute. */
bool assignment_new(Assignment *assignment, const char *folder, const char *title,
                    Problem *problem);
void assignment_add(Assignment *assignment, const Step *step);

bool assignment_save(const Assignment *assignment, const char *folder,
                     Problem *problem);

/* Free it even if this fails. */
bool assignment_load(Assignment *assignment, const char *folder, Problem *problem);

/* The task for the step with this id, or NULL. */
Task *assignment_task(const Assignment *assignment, const char *id);

/* Whether a step of `course` comes after every assigned one. */
bool assignment_precedes(const Assignment *assignment, const Course *course,
                         const Step *step);

int assignment_points(const Assignment *assignment);

/* A hash of all that a verdict depends on, but for the student's files. */
uint64_t assignment_fingerprint(const Assignment *assignment);

/* Whether `matches` holds of `name` and the name of any assigned file. */
bool assignment_has_file(const Assignment *assignment, const char *name,
                         bool (*matches)(const char *name, const char *assigned));

void assignment_free(Assignment *assignment);

#endif
