/* The instructions that work on tables, and those that are seldom done. */
#ifndef GUNBAI_CHORES_H
#define GUNBAI_CHORES_H

#include "gunbai/data/machine.h"

/* GET, OPEN and SET. Each gives `holder` a table and the table its key, if need be. */
Status element_get(Machine *machine, Value *result, Value *holder, Value key);
Status element_open(Machine *machine, Value *result, Value *holder, Value key);
Status element_set(Machine *machine, Value *holder, Value key, Value value);

/* CLEAR. */
Status chore_clear(Value *first, int count);

/* SIZE, PRINT, SAY, TOIL and HALT. */
Status chore_do(Machine *machine, const Instruction *chore);

#endif
