/* The debugger's commands, and what they share. `rest` is the line after the command's
   word, with no spaces round it. */
#ifndef GUNBAI_DEBUG_COMMANDS_H
#define GUNBAI_DEBUG_COMMANDS_H

#include "gunbai/debug/debugger.h"

typedef bool Action(Debugger *debugger, const char *rest, Problem *problem);

/* traps.c */
Action do_break, do_tbreak, do_watch, do_delete, do_disable, do_enable, do_condition,
    info_breakpoints;

/* Fills in a breakpoint for each trap that may stop a statement, and counts them. */
int traps_as_breakpoints(Debugger *debugger, Breakpoint breakpoints[MOST_TRAPS]);

/* The enabled trap of that kind and place, or NULL. */
Trap *trap_find(Debugger *debugger, TrapKind kind, int where);

/* Says that the trap has stopped us, and deletes it if it is temporary. */
void trap_announce(Debugger *debugger, Trap *trap);

/* Readies the watches and conditions for a new run. */
void traps_restart(Debugger *debugger);

/* moving.c */
Action do_continue, do_step, do_next, do_finish, do_until, do_turn, do_back, do_run;

/* Goes to the first statement of a run that has just been begun. */
void settle_in_turn(Debugger *debugger);

/* looking.c */
Action do_print, do_set, do_backtrace, do_frame, do_up, do_down, do_list, do_map,
    do_save, info_locals, info_globals, info_storage, info_agents, info_cost;

/* Prints the frame's line, and with `in_full` the turn, the cost and the function. */
void show_place(Debugger *debugger, bool in_full);

/* debugger.c */
Machine *machine_of(const Debugger *debugger);

/* Reads a number from `min` to `max`. If `text` is empty, `*number` keeps its value. */
bool read_number(const char *text, int min, int max, int *number, Problem *problem);

/* If `text` begins with that word, in any case, gives what follows it; or else NULL. */
const char *after_word(const char *text, const char *word);

/* Reads a line's number, or a function's name, to the first statement from there on. */
bool read_line_number(const Debugger *debugger, const char *text, int *line,
                      Problem *problem);

#endif
