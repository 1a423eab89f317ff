/* Calling functions. A function always uses the same slots, so a call first saves
   what they hold, in case an earlier call of it is still waiting for them.
   The instruction has been paid for. A call that fails changes no slot and no frame. */
#ifndef GUNBAI_CALLS_H
#define GUNBAI_CALLS_H

#include "gunbai/data/machine.h"

/* Does the CALL at machine->next.
   1. Passes a checkpoint, and gives its status if that is a failure.
   2. Gives STATUS_TOO_DEEP if there are MOST_FRAMES frames already.
   3. Pushes a frame, and pushes the function's slots, in order, on machine->saved.
   4. Copies the arguments, from slot c up, to the function's first slots.
   5. Makes the function's entry the next instruction. */
Status call_enter(Machine *machine);

/* Does the RETURN at machine->next. It pops the frame, puts back the slots that were
   saved, writes the returned value to the CALL's slot a, and goes on after the CALL. */
Status call_return(Machine *machine);

/* Does a BUILTIN, but leaves machine->next alone. It counts one unit of toil, runs the
   built-in on the slots from c up, and writes the result to slot a. A result that the
   built-in does not set is 0. If either step fails, it gives that status. */
Status call_builtin(Machine *machine, const Instruction *call);

#endif
