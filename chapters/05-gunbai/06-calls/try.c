#include <stdio.h>

#include "common/memory.h"
#include "gunbai/eval/eval.h"

/* The function has s0 for n and s1 to work in. s2 holds 1, and s3 the first n. */
static const Instruction FACTORIAL[] = {
    {OP_UNLESS_LESS, 0, 5, 2, 0}, /* unless 1 < n, go and return 1 */
    {OP_SUBTRACT, 0, 1, 0, 2},    /* s1 = n - 1 */
    {OP_CALL, 0, 1, 0, 1},        /* s1 = f(s1) */
    {OP_MULTIPLY, 0, 1, 0, 1},    /* s1 = n * s1 */
    {OP_RETURN, 0, 1, 0, 0},      {OP_RETURN, 0, 2, 0, 0},
    {OP_CALL, 0, 3, 0, 3}, /* the top level: s3 = f(s3) */
    {OP_HALT, 0, 3, 0, 0},
};

static void trace(Machine *machine)
{
    for (Status status = STATUS_RUNNING; status == STATUS_RUNNING;) {
        const Operation operation = FACTORIAL[machine->next].operation;
        status = eval_step(machine);
        if (operation == OP_CALL || operation == OP_RETURN) {
            printf("after %-6s  s0 = %d, s1 = %d; saved:", operation_name(operation),
                   (int)value_number(machine->slots[0]),
                   (int)value_number(machine->slots[1]));
            for (int i = 0; i < machine->saved_count; i++) {
                printf(" %d", (int)value_number(machine->saved[i]));
            }
            printf("\n");
        }
    }
    printf("f(3) = %d\n", (int)value_number(machine->result));
}

int main(void)
{
    static const Builtin NO_BUILTINS[] = {{0}};
    Program *program = program_new(dialect_2012(NO_BUILTINS));
    for (size_t at = 0; at < sizeof FACTORIAL / sizeof FACTORIAL[0]; at++) {
        program_add(program, FACTORIAL[at], (Origin){0});
    }
    program->functions = memory_new(1, sizeof(Function));
    program->functions[0] = (Function){.parameter_count = 1, .slot_count = 2};
    program->function_count = 1;
    program->slot_count = 4;
    program->entry = 6;

    Arena arena = arena_new(1024);
    Machine *machine = machine_new(program, &arena, NULL);
    machine->slots[2] = value_of(1);
    machine->slots[3] = value_of(3);
    trace(machine);
    machine_free(machine);
    arena_free(&arena);
    program_free(program);
    return 0;
}
