#include "gunbai/compile/emitter.h"

enum { SLOTS_PER_TOIL = 8, FEW_SLOTS = 32 };

void emitter_charge(Emitter *emitter, int cost)
{
    if (!emitter->is_free) {
        emitter->charges += cost;
    }
}

int emit(Emitter *emitter, Operation operation, int a, int b, int c)
{
    const Instruction instruction = {
        .operation = operation, .cost = emitter->charges, .a = a, .b = b, .c = c};
    const int at = program_add(emitter->program, instruction, emitter->origin);
    emitter->charges = 0;
    emitter->origin.starts_statement = false;
    return at;
}

int emitter_new_slot(Emitter *emitter)
{
    const int slot = emitter->free_slot++;
    if (emitter->program->slot_count <= slot) {
        emitter->program->slot_count = slot + 1;
    }
    return slot;
}

/* The last instruction, if it wrote `slot` and nothing else will read that. */
static Instruction *maker_of(const Emitter *emitter, int slot)
{
    if (slot < emitter->first_scratch) {
        return NULL;
    }
    Instruction *last = &emitter->program->code[emitter->program->code_count - 1];
    return operation_writes(last->operation) && last->a == slot ? last : NULL;
}

/* Whether a charge that falls due after `instruction` may be made before it. The
   instruction must be unable to stop the run, and do nothing that would be missed if
   the charge stopped it first. */
static bool may_pay_early(const Program *program, const Instruction *instruction)
{
    switch (instruction->operation) {
    case OP_CALL:
    case OP_BUILTIN:
        return false;
    case OP_GET: /* it may add a key to the storage */
        return !program->dialect.tests_every_charge;
    case OP_DIVIDE:
    case OP_REMAINDER:
        return program_is_number(program, instruction->c) &&
               value_is_true(program->shared[-1 - instruction->c].start);
    default:
        return true;
    }
}

void emit_store(Emitter *emitter, int to, int from)
{
    Instruction *maker = maker_of(emitter, from);
    if (maker == NULL ||
        (emitter->charges > 0 && !may_pay_early(emitter->program, maker))) {
        emit(emitter, OP_MOVE, to, from, 0);
        return;
    }
    maker->a = to;
    maker->cost += emitter->charges;
    emitter->charges = 0;
}

int emit_unless(Emitter *emitter, int slot)
{
    static const Operation FUSED[OPERATION_COUNT] = {
        [OP_LESS] = OP_UNLESS_LESS,
        [OP_AT_MOST] = OP_UNLESS_AT_MOST,
        [OP_EQUAL] = OP_UNLESS_EQUAL,
        [OP_DIFFERENT] = OP_UNLESS_DIFFERENT,
    };
    Instruction *maker = maker_of(emitter, slot);
    if (maker == NULL || FUSED[maker->operation] == 0 || emitter->charges > 0) {
        return emit(emitter, OP_UNLESS, NONE, slot, 0);
    }
    maker->operation = FUSED[maker->operation];
    maker->a = NONE;
    return emitter->program->code_count - 1;
}

int toil_for_slots(int count)
{
    return count > FEW_SLOTS ? count / SLOTS_PER_TOIL : 0;
}
