#include "gunbai/eval/eval.h"

#include "gunbai/eval/calls.h"
#include "gunbai/eval/chores.h"
#include "gunbai/eval/cursor.h"
#include "gunbai/eval/dispatch.h"

static Status put(Value *slot, int32_t number)
{
    *slot = value_of(number);
    return STATUS_RUNNING;
}

/* Worked in 64 bits nothing can overflow, not even INT32_MIN / -1. Then we keep the
   low 32, which is what wrapping means. */
static Status put_wrapped(Value *slot, int64_t number)
{
    return put(slot, (int32_t)(uint32_t)number);
}

static Status jump_unless(bool condition, Cursor *cursor, int target)
{
    if (!condition) {
        cursor_jump(cursor, target);
    }
    return STATUS_RUNNING;
}

static bool pay(Cursor *cursor, const Instruction *instruction)
{
    if (cursor->cost + instruction->cost > cursor->ceiling) {
        cursor->cost = machine_final_cost(cursor->machine, cursor->cost, *instruction);
        return false;
    }
    cursor->cost += instruction->cost;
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
        return put_wrapped(&A, NUMBER(B) + NUMBER(C));
    case OP_SUBTRACT:
        return put_wrapped(&A, NUMBER(B) - NUMBER(C));
    case OP_MULTIPLY:
        return put_wrapped(&A, NUMBER(B) * NUMBER(C));
    case OP_DIVIDE:
        return NUMBER(C) == 0 ? STATUS_DIVIDED_BY_ZERO
                              : put_wrapped(&A, NUMBER(B) / NUMBER(C));
    case OP_REMAINDER:
        return NUMBER(C) == 0 ? STATUS_REMAINDER_BY_ZERO
                              : put_wrapped(&A, NUMBER(B) % NUMBER(C));
    case OP_AND:
        return put(&A, value_number(B) & value_number(C));
    case OP_OR:
        return put(&A, value_number(B) | value_number(C));
    case OP_LESS:
        return put(&A, NUMBER(B) < NUMBER(C));
    case OP_AT_MOST:
        return put(&A, NUMBER(B) <= NUMBER(C));
    case OP_EQUAL:
        return put(&A, value_equals(B, C));
    case OP_DIFFERENT:
        return put(&A, !value_equals(B, C));
    case OP_JUMP:
        return jump_unless(false, cursor, now->a);
    case OP_UNLESS:
        return jump_unless(value_is_true(B), cursor, now->a);
    case OP_UNLESS_LESS:
        return jump_unless(NUMBER(B) < NUMBER(C), cursor, now->a);
    case OP_UNLESS_AT_MOST:
        return jump_unless(NUMBER(B) <= NUMBER(C), cursor, now->a);
    case OP_UNLESS_EQUAL:
        return jump_unless(value_equals(B, C), cursor, now->a);
    case OP_UNLESS_DIFFERENT:
        return jump_unless(!value_equals(B, C), cursor, now->a);
    case OP_LOOP:
        cursor_jump(cursor, now->a);
        return machine_checkpoint(cursor->machine, cursor->cost);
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
