#include "gunbai/eval/calls.h"

enum { FEW = 8 };

/* From the first up, so `to` may overlap `from` if it starts lower. Most functions have
   few slots, so the compiler is asked to write out the first few passes in full. */
static void copy(Value *to, const Value *from, int count)
{
#pragma GCC unroll FEW
    for (int i = 0; i < FEW; i++) {
        if (i == count) {
            return;
        }
        to[i] = from[i];
    }
    for (int i = FEW; i < count; i++) {
        to[i] = from[i];
    }
}

Status call_enter(Machine *machine)
{
    const Status status = machine_checkpoint(machine, machine->cost);
    if (status != STATUS_RUNNING) {
        return status;
    }
    if (machine->depth == MOST_FRAMES) {
        return STATUS_TOO_DEEP;
    }
    const Instruction *call = &machine->program->code[machine->next];
    const Function *function = &machine->program->functions[call->b];
    Value *own = &machine->slots[function->first_slot];

    machine->frames[machine->depth++] = (Frame){.call = machine->next};
    copy(&machine->saved[machine->saved_count], own, function->slot_count);
    machine->saved_count += function->slot_count;
    copy(own, &machine->slots[call->c], function->parameter_count);
    machine->next = function->entry;
    return STATUS_RUNNING;
}

Status call_return(Machine *machine)
{
    const Instruction *code = machine->program->code;
    const Value result = machine->slots[code[machine->next].a];
    const Frame frame = machine->frames[--machine->depth];
    const Instruction *call = &code[frame.call];
    const Function *function = &machine->program->functions[call->b];

    machine->saved_count -= function->slot_count;
    copy(&machine->slots[function->first_slot], &machine->saved[machine->saved_count],
         function->slot_count);
    machine->slots[call->a] = result;
    machine->next = frame.call + 1;
    return STATUS_RUNNING;
}

Status call_builtin(Machine *machine, const Instruction *call)
{
    const Builtin *builtin = &machine->program->dialect.builtins[call->b];
    Value result = value_of(0);
    Status status = machine_toil(machine, 1);
    if (status == STATUS_RUNNING) {
        status = builtin->run(machine, &machine->slots[call->c], &result);
    }
    if (status == STATUS_RUNNING) {
        machine->slots[call->a] = result;
    }
    return status;
}
