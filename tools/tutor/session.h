/* What every command starts from: the course, the learner's folder, and the steps
   that the command line names. */
#ifndef TUTOR_SESSION_H
#define TUTOR_SESSION_H

#include "check/check.h"
#include "check/course.h"
#include "common/options.h"
#include "tutor/selection.h"

typedef struct {
    Course course;
    char *work; /* absolute */
    CheckOptions options;
    Selection selection; /* the steps named, or else the current step */
    bool named;          /* whether any was */
} Session;

typedef enum {
    TAKES_NO_STEP,
    TAKES_A_STEP, /* a chapter stands for the first of its steps that has not passed */
    TAKES_A_NAME, /* a chapter stands for all of its steps */
    TAKES_STEPS,
} Takes;

typedef struct {
    Command command; /* its own options; STEP, --work and the limits are added */
    Takes takes;
    bool checks; /* whether it takes the flags that raise the limits */
    int (*run)(const Session *session, const void *settings); /* gives the status */
    const void *settings;
} Job;

/* Reads the command line, loads the course and runs the job. Returns the exit status,
   unless Ctrl-C came: then it ends the program by that signal. */
int session_run(const Job *job, int argc, char **argv);

/* Loads the course that this program was built with. */
bool session_load_course(Course *course, Problem *problem);

/* Prints the problem, and returns the exit status for it. */
int session_fail(const Problem *problem);

/* Where a file below steps/ is in the learner's folder. */
char *session_work_path(const Session *session, const char *path);

/* An absolute path as it is best shown: from the current folder, if it is below it. */
char *session_shown_path(const char *path);

#endif
