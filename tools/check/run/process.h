/* Running other programs, within limits, and leaving none behind. */
#ifndef CHECK_RUN_PROCESS_H
#define CHECK_RUN_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

#include "common/buffer.h"
#include "lib/cli/interrupt.h" /* a caught signal cancels whatever is running */
#include "lib/text/list.h"

typedef enum {
    PROCESS_EXITED,      /* `status` is its exit status */
    PROCESS_KILLED,      /* `status` is the signal */
    PROCESS_NOT_STARTED, /* `status` is errno */
    PROCESS_TOO_SLOW,    /* it used up its `processor_seconds` */
    PROCESS_STALLED,     /* its `seconds` passed, which a busy machine can cause */
    PROCESS_TOO_LOUD,    /* it printed more than 1 MiB */
    PROCESS_CANCELLED,
} ProcessEnd;

typedef struct {
    List command;
    List environment;   /* NAME=value, added to our own */
    bool hides_ours;    /* then that is all of its environment */
    const char *folder; /* where it starts; NULL for here */
    const char *input;  /* a file for it to read; NULL for none */

    /* The limits; 0 for none. */
    int seconds; /* by the clock, less any time for which we were frozen too */
    int processor_seconds; /* for it, and again for each process that it starts */
    int megabytes;         /* of address space */

    /* The results. */
    pid_t id; /* that it had; 0 if it never started */
    ProcessEnd end;
    int status;
    Buffer output; /* standard output and standard error together */
} Process;

/* A question asked many times a second while we wait: should we give up? */
typedef struct {
    bool (*wanted)(void *context); /* NULL for never */
    void *context;
} Cancel;

/* Runs them all, `jobs` at a time (0: one for each core). */
void process_run_all(Process *processes, int count, int jobs, Cancel cancel);

/* Runs one with our own input, output and terminal, and no limits. */
void process_run_attached(Process *process);

bool process_succeeded(const Process *process);
void process_free(Process *process);

#endif
