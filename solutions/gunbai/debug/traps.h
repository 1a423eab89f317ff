/* The debugger's traps at work: whether one stops the script, and what it says then. */
#ifndef GUNBAI_TRAPS_H
#define GUNBAI_TRAPS_H

#include "gunbai/debug/debugger.h"

/* Fills in a breakpoint for each trap that may stop a statement, and counts them. */
int traps_as_breakpoints(Debugger *debugger, Breakpoint breakpoints[MOST_TRAPS]);

/* The enabled trap of that kind and place, or NULL. */
Trap *trap_find(Debugger *debugger, TrapKind kind, int where);

/* Has a watch or a test forget what it saw, and look for changes from here on. */
void trap_restart(Trap *trap);

/* The traps after it move down a place. */
void trap_delete(Debugger *debugger, Trap *trap);

/* Prints "Breakpoint 2 at line 7 if n == 1", with no newline. */
void trap_describe(const Debugger *debugger, const Trap *trap);

/* Says that the trap has stopped us, and deletes it if it is temporary. */
void trap_announce(Debugger *debugger, Trap *trap);

#endif
