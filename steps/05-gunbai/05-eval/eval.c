/* Lesson:   chapters/05-gunbai/05-eval/README.md
   Contract: solutions/gunbai/eval/eval.h, and the list in data/code.h */
#include "gunbai/eval/eval.h"

#include "gunbai/eval/calls.h"
#include "gunbai/eval/chores.h"
#include "gunbai/eval/cursor.h"
#include "gunbai/eval/dispatch.h"

static bool pay(Cursor *cursor, const Instruction *instruction)
{
    /* TODO: add the instruction's cost to the cursor's. If that would pass the
       ceiling, set the final cost instead, and give false. */
    return true;
}

/* The values in the slots that the instruction names, and their numbers. */
#define A (cursor->slots[now->a])
#define B (cursor->slots[now->b])
#define C (cursor->slots[now->c])
#define NUMBER(value) ((int64_t)value_number(value))

static ALWAYS_INLINE Status execute(Cursor *cursor, const Instruction *now,
                                    Operation operation)
{
    switch (operation) {
    case OP_MOVE:
        A = B;
        return STATUS_RUNNING;
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_MULTIPLY:
    case OP_DIVIDE:
    case OP_REMAINDER:
    case OP_AND:
    case OP_OR:
    case OP_LESS:
    case OP_AT_MOST:
    case OP_EQUAL:
    case OP_DIFFERENT:
    case OP_JUMP:
    case OP_UNLESS:
    case OP_UNLESS_LESS:
    case OP_UNLESS_AT_MOST:
    case OP_UNLESS_EQUAL:
    case OP_UNLESS_DIFFERENT:
    case OP_LOOP:
        /* TODO: give each of these eighteen a body of its own. */
        return STATUS_RUNNING;
    /* The cases below, and the rest of this file, are finished. */
    case OP_GET:
        return element_get(cursor->machine, &A, &B, C);
    case OP_OPEN:
        return element_open(cursor->machine, &A, &B, C);
    case OP_SET:
        return element_set(cursor->machine, &A, B, C);
    case OP_CALL:
        return cursor_lend(cursor, now, call_enter);
    case OP_RETURN:
        return cursor_lend(cursor, now, call_return);
    case OP_BUILTIN:
        return call_builtin(cursor->machine, now);
    case OP_CLEAR:
        return chore_clear(&A, now->b);
    default:
        return chore_do(cursor->machine, now);
    }
}

static ALWAYS_INLINE Status step(Cursor *cursor, Operation operation)
{
    const Instruction *now = cursor->next++;
    const Status status =
        pay(cursor, now) ? execute(cursor, now, operation) : STATUS_OVER_BUDGET;
    if (status != STATUS_RUNNING) {
        cursor->next = now;
    }
    return status;
}

Status eval_step(Machine *machine)
{
    Cursor cursor = cursor_open(machine);
    const Status status = step(&cursor, cursor.next->operation);
    cursor_close(&cursor);
    return status;
}

INLINE_ALL_CALLS Status eval_run(Machine *machine)
{
    Cursor cursor = cursor_open(machine);
    Status status;
    STEP_UNTIL_STOPPED;
    cursor_close(&cursor);
    return status;
}
