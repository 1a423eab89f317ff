/* The few parts of a machine that every instruction touches, copied into a local
   variable. The compiler can keep that in the processor's registers, which it cannot
   do for anything that it reaches through a pointer from elsewhere. */
#ifndef GUNBAI_CURSOR_H
#define GUNBAI_CURSOR_H

#include "gunbai/data/inlining.h"
#include "gunbai/data/machine.h"

typedef struct {
    Machine *machine;
    const Instruction *code;
    const Instruction *next;
    Value *slots;
    int64_t cost;
    int64_t ceiling; /* what no charge may take the cost above */
} Cursor;

static inline Cursor cursor_open(Machine *machine)
{
    const Program *program = machine->program;
    const Dialect *dialect = &program->dialect;
    return (Cursor){
        .machine = machine,
        .code = program->code,
        .next = &program->code[machine->next],
        .slots = machine->slots,
        .cost = machine->cost,
        .ceiling = dialect->tests_every_charge ? dialect->limit : INT64_MAX,
    };
}

/* Brings the machine up to date. */
static inline void cursor_close(const Cursor *cursor)
{
    cursor->machine->next = (int)(cursor->next - cursor->code);
    cursor->machine->cost = cursor->cost;
}

/* Makes the instruction of this index the next. */
static inline void cursor_jump(Cursor *cursor, int target)
{
    cursor->next = &cursor->code[target];
}

/* Has `action` do the instruction `now` on the machine itself, then takes over. */
static ALWAYS_INLINE Status cursor_lend(Cursor *cursor, const Instruction *now,
                                        Status (*action)(Machine *machine))
{
    cursor->next = now;
    cursor_close(cursor);
    const Status status = action(cursor->machine);
    cursor_jump(cursor, cursor->machine->next);
    return status;
}

#endif
