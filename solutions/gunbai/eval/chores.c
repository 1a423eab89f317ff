#include "gunbai/eval/chores.h"

#include <assert.h>

#include "gunbai/data/inlining.h"
#include "gunbai/data/table.h"
#include "gunbai/eval/text.h"

Status element_get(Machine *machine, Value *result, Value *holder, Value key)
{
    const Value *element = machine_element(machine, holder, value_number(key));
    if (element == NULL) {
        return STATUS_OUT_OF_MEMORY;
    }
    *result = *element;
    return STATUS_RUNNING;
}

Status element_open(Machine *machine, Value *result, Value *holder, Value key)
{
    Value *element = machine_element(machine, holder, value_number(key));
    if (element == NULL || (RARELY(value_table(*element) == NO_TABLE) &&
                            !machine_give_table(machine, element))) {
        return STATUS_OUT_OF_MEMORY;
    }
    *result = *element;
    return STATUS_RUNNING;
}

Status element_set(Machine *machine, Value *holder, Value key, Value value)
{
    Value *element = machine_element(machine, holder, value_number(key));
    if (element == NULL) {
        return STATUS_OUT_OF_MEMORY;
    }
    *element = value;
    return STATUS_RUNNING;
}

Status chore_clear(Value *first, int count)
{
    for (int i = 0; i < count; i++) {
        first[i] = value_of(0);
    }
    return STATUS_RUNNING;
}

static Value size_of(const Machine *machine, Value value)
{
    const TableId table = value_table(value);
    return value_of(table == NO_TABLE ? 0
                                      : (int32_t)table_count(machine->arena, table));
}

static bool has_room(const Machine *machine)
{
    return !machine->is_mute && machine->output.length < MOST_OUTPUT;
}

/* Says so, once, when the output has reached its limit. */
static void mark_if_full(Machine *machine)
{
    if (machine->output.length >= MOST_OUTPUT) {
        buffer_printf(&machine->output, "\n[output stops at %d bytes]\n", MOST_OUTPUT);
    }
}

static void print(Machine *machine, Value value)
{
    if (has_room(machine)) {
        text_add_value(&machine->output, machine->arena, value, MOST_OUTPUT);
        mark_if_full(machine);
    }
}

static void say(Machine *machine, size_t start, size_t length)
{
    if (has_room(machine)) {
        const size_t room = MOST_OUTPUT - machine->output.length;
        const char *text = buffer_text(&machine->program->strings) + start;
        buffer_add_bytes(&machine->output, text, length < room ? length : room);
        mark_if_full(machine);
    }
}

NEVER_INLINE Status chore_do(Machine *machine, const Instruction *chore)
{
    Value *slots = machine->slots;
    switch (chore->operation) {
    case OP_SIZE:
        slots[chore->a] = size_of(machine, slots[chore->b]);
        return STATUS_RUNNING;
    case OP_PRINT:
        print(machine, slots[chore->a]);
        return STATUS_RUNNING;
    case OP_SAY:
        say(machine, (size_t)chore->a, (size_t)chore->b);
        return STATUS_RUNNING;
    case OP_TOIL:
        return machine_toil(machine, chore->a);
    default:
        assert(chore->operation == OP_HALT);
        machine->result = slots[chore->a];
        return STATUS_FINISHED;
    }
}
