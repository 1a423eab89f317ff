/* Programs that are written instruction by instruction, with no compiler. */
#ifndef GUNBAI_TESTS_ASSEMBLY_H
#define GUNBAI_TESTS_ASSEMBLY_H

#include "05-gunbai/values.h"
#include "gunbai/data/machine.h"

enum { ASSEMBLY_SLOTS = 16 };

static const Builtin NO_BUILTINS[] = {{0}};

typedef struct {
    Program *program;
    Arena arena;
    Machine *machine; /* NULL until assembly_start */
} Assembly;

static inline Assembly assembly_new(Dialect dialect, const Instruction *code, int count)
{
    Assembly assembly = {.program = program_new(dialect), .arena = arena_new(4096)};
    for (int i = 0; i < count; i++) {
        program_add(assembly.program, code[i], (Origin){.line = i + 1});
    }
    assembly.program->slot_count = ASSEMBLY_SLOTS;
    return assembly;
}

static inline Machine *assembly_start(Assembly *assembly)
{
    assembly->machine = machine_new(assembly->program, &assembly->arena, NULL);
    return assembly->machine;
}

static inline void assembly_free(Assembly *assembly)
{
    machine_free(assembly->machine);
    arena_free(&assembly->arena);
    program_free(assembly->program);
}

static inline const char *status_shown(Status status)
{
    static const char *const NAMES[STATUS_COUNT] = {
        "STATUS_RUNNING",         "STATUS_FINISHED",          "STATUS_OVER_BUDGET",
        "STATUS_DIVIDED_BY_ZERO", "STATUS_REMAINDER_BY_ZERO", "STATUS_TOO_DEEP",
        "STATUS_OUT_OF_MEMORY",   "STATUS_TOO_MUCH_TOIL",
    };
    return (unsigned)status < STATUS_COUNT ? NAMES[status] : "no status at all";
}

static inline void expect_status(Status expected, Status actual)
{
    expect_same(status_shown(expected), status_shown(actual));
}

static inline void expect_slot(const Machine *machine, int slot, Value expected)
{
    expect_that(value_equals(machine->slots[slot], expected),
                "should leave %s in s%d, but left %s", value_shown(expected), slot,
                value_shown(machine->slots[slot]));
}

static inline void expect_next(const Machine *machine, int next)
{
    expect_that(machine->next == next,
                "should make @%d the next instruction, but made it @%d", next,
                machine->next);
}

#endif
