/* Running a step's tests. */
#ifndef CHECK_TESTING_H
#define CHECK_TESTING_H

#include "check/course.h"
#include "check/workshop.h"

/* The book's C files that make a step's test program, from the root. */
List testing_sources(const Step *step);

/* Lists in the verdict, none yet passed, the tests that the step's files define. */
void testing_expect(const Course *course, const Step *step, Verdict *verdict);

/* The sanitizers' settings, and where step_file looks. */
void testing_add_environment(const Workshop *workshop, bool find_leaks,
                             List *environment);

/* Runs the test program, and gives the workshop's verdict its outcome. */
void testing_run(const Workshop *workshop, const char *program);

#endif
