/* Running other programs, within limits, and leaving none behind. */
#ifndef CHECK_PROCESS_H
#define CHECK_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

#include "check/list.h"
#include "common/buffer.h"

typedef enum {
    PROCESS_EXITED,      /* `status` is its exit status */
    PROCESS_KILLED,      /* `status` is the signal */
    PROCESS_NOT_STARTED, /* `status` is errno */
    PROCESS_TOO_SLOW,
    PROCESS_TOO_LOUD, /* it printed more than 1 MiB */
    PROCESS_CANCELLED,
} ProcessEnd;

typedef struct {
    List command;
    List environment;   /* NAME=value, added to our own */
    const char *folder; /* where it starts; NULL for here */
    const char *input;  /* a file for it to read; NULL for none */
    int seconds;        /* 0 for no limit */
    int megabytes;      /* of address space; 0 for no limit */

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

/* After interrupt_catch, Ctrl-C, SIGTERM and SIGHUP cancel whatever is running and
   return to the caller, who tidies up and then calls interrupt_obey. That ends the
   program by the same signal, or returns if there was none. */
void interrupt_catch(void);
bool interrupt_pending(void);
void interrupt_obey(void);

#endif
