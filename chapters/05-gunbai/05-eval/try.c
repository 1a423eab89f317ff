#include <stdio.h>

#include "../loop.h"
#include "gunbai/eval/eval.h"

static void trace(Machine *machine)
{
    Status status = STATUS_RUNNING;
    for (int steps = 0; status == STATUS_RUNNING && steps < 20; steps++) {
        const int at = machine->next;
        status = eval_step(machine);
        printf("@%d %-12s i = %d, cost %2d\n", at, operation_name(LOOP[at].operation),
               (int)value_number(machine->slots[0]), (int)machine->cost);
    }
    printf("%s\n",
           status_message(status) == NULL ? "No error" : status_message(status));
}

int main(void)
{
    static const Builtin NO_BUILTINS[] = {{0}};
    Program *program = program_new(dialect_2012(NO_BUILTINS));
    for (int at = 0; at < LOOP_LENGTH; at++) {
        program_add(program, LOOP[at], (Origin){0});
    }
    program->slot_count = 3;
    program->dialect.limit = 24;

    Arena arena = arena_new(1024);
    Machine *machine = machine_new(program, &arena, NULL);
    machine->slots[1] = value_of(1);
    machine->slots[2] = value_of(3);
    trace(machine);
    machine_free(machine);
    arena_free(&arena);
    program_free(program);
    return 0;
}
