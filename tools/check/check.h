/* The one checker. Every verdict comes from here, whoever asks for it. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include <stdbool.h>

#include "check/course.h"
#include "check/process.h"
#include "check/verdict.h"

/* How the learner's code is confined: see sandbox.h. With neither, it is not. */
typedef struct {
    bool bubblewrap;
    bool other_user; /* which only root can become */
} Sandbox;

typedef struct {
    const char *work; /* the folder of the learner's files, in the shape of steps/ */
    int test_seconds; /* of processor time, for each test */
    int compile_seconds;
    int step_seconds; /* for all of the tests together */
    int jobs;         /* processes at once; 0 for one on each core */
    bool every_test;  /* go on after a test has run out of time, as marking needs */
    Cancel cancel;

    /* For grading. */
    Sandbox sandbox;
    const char *scratch;   /* where to work, if not in the build folder */
    const char *work_name; /* what reports call `work`, if not by its path */
    bool leaves_no_record;
} CheckOptions;

/* The usual limits: 5, 30 and 60 seconds. */
CheckOptions check_options(const char *work);

/* Compiles the step's files afresh, runs its tests, and records the result. */
Verdict check_step(const Course *course, const Step *step, const CheckOptions *options);

/* Builds the step's try.c on the learner's files, and runs it on our terminal.
   `prefix` holds words to put before it, such as a debugger's; with any, leaks are
   not looked for. OUTCOME_PASSED means that it ran, and `*status` is then as a shell
   would give it. `main_file` is from the root; NULL means the step's try.c. */
Verdict check_try(const Course *course, const Step *step, const CheckOptions *options,
                  const char *main_file, const List *prefix, int *status);

/* Builds the chapter's program at the absolute path `output`, optimised, from the
   learner's versions of `files` and the book's versions of the rest. */
Verdict check_build_program(const Course *course, const Chapter *chapter,
                            const StepFiles *files, const CheckOptions *options,
                            const char *output);

#endif
