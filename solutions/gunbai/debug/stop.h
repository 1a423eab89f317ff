/* Running a machine until there is a reason to stop. */
#ifndef GUNBAI_STOP_H
#define GUNBAI_STOP_H

#include "gunbai/data/machine.h"

enum { ANY_LINE = 0, ANY_DEPTH = MOST_FRAMES, NO_DEPTH = -1 };

typedef struct {
    int line; /* or ANY_LINE */
    /* Asked only when the line is right. NULL is a condition that always holds. */
    bool (*holds)(void *context);
    void *context;
} Breakpoint;

/* What to stop for. */
typedef struct {
    const Breakpoint *breakpoints;
    int breakpoint_count;
    /* Any statement that begins with at most this many frames in use. So `step` is
       ANY_DEPTH, `next` is the present depth, `finish` one less,
       `continue` NO_DEPTH. */
    int depth;
} Goal;

typedef enum {
    STOP_NOT_YET,
    STOP_INTERRUPTED,
    STOP_AT_BREAKPOINT,
    STOP_ARRIVED,
    STOP_RUN_ENDED,
} StopReason;

typedef struct {
    StopReason reason;
    int breakpoint; /* its index, for STOP_AT_BREAKPOINT */
    Status status;  /* STATUS_RUNNING, but for STOP_RUN_ENDED */
} Stop;

/* From now on, Ctrl-C (SIGINT) does not end the program, but is remembered. */
void stop_catch_interrupts(void);

/* Whether there has been an interrupt since this last gave true. */
bool stop_take_interrupt(void);

/* Whether to stop before the next instruction. Never, unless it starts a statement.
   If it does, the first of these: an interrupt, which is taken; the first breakpoint
   that has the right line and holds; the goal's depth. */
Stop stop_check(const Machine *machine, Goal goal);

/* Does one instruction, and more until the run ends or stop_check gives a reason. */
Stop stop_resume(Machine *machine, Goal goal);

#endif
