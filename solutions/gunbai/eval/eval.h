/* Eval: a machine and an instruction in, the machine after it out. */
#ifndef GUNBAI_EVAL_H
#define GUNBAI_EVAL_H

#include "gunbai/data/machine.h"

/* Does the instruction at machine->next, and moves on. STATUS_RUNNING means that
   there is more to do. After any other status, machine->next has not moved.

   The instruction's cost is added to machine->cost first. But if the dialect tests
   every charge, and that would take it above the limit, the instruction does nothing:
   the cost becomes machine_final_cost's, and the status is STATUS_OVER_BUDGET.

   Arithmetic is on the numbers alone, and its results have no table. + - * wrap round
   in 32 bits. / and % round toward zero; INT32_MIN / -1 is INT32_MIN, with remainder
   0; by zero they write nothing and give their own statuses. Comparisons give 1 or 0.
   LOOP gives the status of machine_checkpoint. */
Status eval_step(Machine *machine);

/* Steps until the status is not STATUS_RUNNING, and gives it. */
Status eval_run(Machine *machine);

#endif
