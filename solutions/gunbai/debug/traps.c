/* The commands that say where to stop. */
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "gunbai/debug/commands.h"
#include "gunbai/debug/inspect.h"
#include "gunbai/print/visible.h"

static bool ask(const Trap *trap, Question *question, Problem *problem)
{
    const Debugger *debugger = trap->debugger;
    *question = (Question){.text = trap->text,
                           .room = trap->kind == TRAP_WATCH ? MOST_SHOWN : 0};
    return inspect(session_player(debugger->session), debugger->script->program,
                   question, problem);
}

/* On its own line, a test that fails stops us, so that the user hears of it. One that
   is tried on every line is bound to meet some where its locals do not exist. */
static bool test_holds(void *context)
{
    Trap *trap = context;
    Question question;
    Problem problem;
    const bool answered = ask(trap, &question, &problem);
    buffer_free(&question.shown);
    if (trap->where == ANY_LINE) {
        const bool held = trap->held;
        trap->held = answered ? question.is_true : held;
        return trap->held && !held;
    }
    if (!answered) {
        fprintf(trap->debugger->out, "The test of breakpoint %d failed: %s\n",
                trap->number, problem.cause);
    }
    return !answered || question.is_true;
}

static bool has_changed(void *context)
{
    Trap *trap = context;
    Question question;
    Problem problem;
    if (!ask(trap, &question, &problem)) {
        return false;
    }
    free(trap->old_value);
    trap->old_value = trap->value;
    trap->value = buffer_release(&question.shown);
    return trap->old_value != NULL && strcmp(trap->old_value, trap->value) != 0;
}

int traps_as_breakpoints(Debugger *debugger, Breakpoint breakpoints[MOST_TRAPS])
{
    int count = 0;
    for (int i = 0; i < debugger->trap_count; i++) {
        Trap *trap = &debugger->traps[i];
        if (!trap->is_disabled && trap->kind == TRAP_WATCH) {
            breakpoints[count++] = (Breakpoint){ANY_LINE, has_changed, trap};
        } else if (!trap->is_disabled && trap->kind == TRAP_LINE) {
            breakpoints[count++] =
                (Breakpoint){trap->where, trap->text == NULL ? NULL : test_holds, trap};
        }
    }
    return count;
}

Trap *trap_find(Debugger *debugger, TrapKind kind, int where)
{
    for (int i = 0; i < debugger->trap_count; i++) {
        Trap *trap = &debugger->traps[i];
        if (!trap->is_disabled && trap->kind == kind && trap->where == where) {
            return trap;
        }
    }
    return NULL;
}

void traps_restart(Debugger *debugger)
{
    for (int i = 0; i < debugger->trap_count; i++) {
        Trap *trap = &debugger->traps[i];
        free(trap->value);
        trap->value = NULL;
        trap->held = false;
        if (trap->kind == TRAP_WATCH) {
            has_changed(trap);
        }
    }
}

static void trap_delete(Debugger *debugger, Trap *trap)
{
    free(trap->text);
    free(trap->value);
    free(trap->old_value);
    const Trap *end = &debugger->traps[--debugger->trap_count];
    memmove(trap, trap + 1, (size_t)(end - trap) * sizeof(Trap));
}

static void describe(const Debugger *debugger, const Trap *trap)
{
    FILE *out = debugger->out;
    fprintf(out, "%s %d", trap->kind == TRAP_WATCH ? "Watchpoint" : "Breakpoint",
            trap->number);
    if (trap->kind == TRAP_TIMEOUT) {
        fputs(" at a timeout", out);
    } else if (trap->kind == TRAP_TURN) {
        fprintf(out, " at turn %d", trap->where);
    } else if (trap->where != ANY_LINE) {
        fprintf(out, " at line %d", trap->where);
    }
    if (trap->text != NULL) {
        fputs(trap->kind == TRAP_WATCH ? " on " : " if ", out);
        print_visible(out, trap->text);
    }
}

void trap_announce(Debugger *debugger, Trap *trap)
{
    trap->hits++;
    describe(debugger, trap);
    if (trap->kind == TRAP_WATCH) {
        fprintf(debugger->out, ": it was %s, and is now %s", trap->old_value,
                trap->value);
    }
    fputs("\n", debugger->out);
    if (trap->is_temporary) {
        trap_delete(debugger, trap);
    }
}

static bool check_test(Debugger *debugger, const char *test, Problem *problem)
{
    if (test[0] == '\0') {
        return problem_set(problem, "an expression is missing");
    }
    return inspect_check(debugger->script->program, test, problem);
}

static bool add_trap(Debugger *debugger, Trap trap, const char *text, Problem *problem)
{
    if (debugger->trap_count == MOST_TRAPS) {
        return problem_set(problem, "there can be only %d breakpoints", MOST_TRAPS);
    }
    if (text != NULL && !check_test(debugger, text, problem)) {
        return false;
    }
    trap.debugger = debugger;
    trap.number = ++debugger->last_trap_number;
    trap.text = text == NULL ? NULL : memory_string(text);
    debugger->traps[debugger->trap_count++] = trap;
    describe(debugger, &trap);
    fputs("\n", debugger->out);
    return true;
}

static bool add_line_trap(Debugger *debugger, Trap trap, const char *rest,
                          Problem *problem)
{
    const size_t length = strcspn(rest, " \t");
    const char *more = rest + length + strspn(rest + length, " \t");
    const char *test = after_word(more, "if");
    if (more[0] != '\0' && test == NULL) {
        return problem_set(problem, "expected \"if\" or nothing, but found \"%s\"",
                           more);
    }
    char *place = memory_slice(rest, length);
    const Machine *machine = machine_of(debugger);
    trap.where =
        machine->program->origins[frame_instruction(machine, debugger->frame)].line;
    const bool ok = read_line_number(debugger, place, &trap.where, problem) &&
                    add_trap(debugger, trap, test, problem);
    free(place);
    return ok;
}

static bool add_break(Debugger *debugger, Trap trap, const char *rest, Problem *problem)
{
    const char *turn = after_word(rest, "turn");
    if (turn != NULL && turn[0] != '\0' && after_word(turn, "if") == NULL) {
        const int turns = world_rules(debugger->session->position->world).turns;
        trap.kind = TRAP_TURN;
        return read_number(turn, 0, turns - 1, &trap.where, problem) &&
               add_trap(debugger, trap, NULL, problem);
    }
    const char *timeout = after_word(rest, "timeout");
    if (timeout != NULL && timeout[0] == '\0') {
        trap.kind = TRAP_TIMEOUT;
        return add_trap(debugger, trap, NULL, problem);
    }
    const char *test = after_word(rest, "if");
    return test != NULL ? add_trap(debugger, trap, test, problem)
                        : add_line_trap(debugger, trap, rest, problem);
}

bool do_break(Debugger *debugger, const char *rest, Problem *problem)
{
    return add_break(debugger, (Trap){.kind = TRAP_LINE}, rest, problem);
}

bool do_tbreak(Debugger *debugger, const char *rest, Problem *problem)
{
    return add_break(debugger, (Trap){.kind = TRAP_LINE, .is_temporary = true}, rest,
                     problem);
}

bool do_watch(Debugger *debugger, const char *rest, Problem *problem)
{
    if (!add_trap(debugger, (Trap){.kind = TRAP_WATCH}, rest, problem)) {
        return false;
    }
    has_changed(&debugger->traps[debugger->trap_count - 1]);
    return true;
}

static Trap *read_trap(Debugger *debugger, const char *text, Problem *problem)
{
    int number = 0;
    if (read_number(text, 1, INT_MAX, &number, problem)) {
        for (int i = 0; i < debugger->trap_count; i++) {
            if (debugger->traps[i].number == number) {
                return &debugger->traps[i];
            }
        }
    }
    problem_set(problem, "there is no breakpoint \"%s\"; see \"info breakpoints\"",
                text);
    return NULL;
}

/* Does `change` to the trap that `rest` names, or to all of them. */
static bool change_traps(Debugger *debugger, const char *rest,
                         void (*change)(Debugger *debugger, Trap *trap),
                         Problem *problem)
{
    const Trap *wanted = rest[0] == '\0' ? NULL : read_trap(debugger, rest, problem);
    if (rest[0] != '\0' && wanted == NULL) {
        return false;
    }
    for (int i = debugger->trap_count - 1; i >= 0; i--) {
        if (wanted == NULL || wanted == &debugger->traps[i]) {
            change(debugger, &debugger->traps[i]);
        }
    }
    return true;
}

static void trap_disable(Debugger *debugger, Trap *trap)
{
    (void)debugger;
    trap->is_disabled = true;
}

static void trap_enable(Debugger *debugger, Trap *trap)
{
    (void)debugger;
    trap->is_disabled = false;
}

bool do_delete(Debugger *debugger, const char *rest, Problem *problem)
{
    return change_traps(debugger, rest, trap_delete, problem);
}

bool do_disable(Debugger *debugger, const char *rest, Problem *problem)
{
    return change_traps(debugger, rest, trap_disable, problem);
}

bool do_enable(Debugger *debugger, const char *rest, Problem *problem)
{
    return change_traps(debugger, rest, trap_enable, problem);
}

bool do_condition(Debugger *debugger, const char *rest, Problem *problem)
{
    const size_t length = strcspn(rest, " \t");
    char *number = memory_slice(rest, length);
    Trap *trap = read_trap(debugger, number, problem);
    free(number);
    if (trap == NULL) {
        return false;
    }
    if (trap->kind != TRAP_LINE || trap->where == ANY_LINE) {
        return problem_set(problem, "only a breakpoint at a line can be given a test");
    }
    const char *test = rest + length + strspn(rest + length, " \t");
    if (test[0] != '\0' && !check_test(debugger, test, problem)) {
        return false;
    }
    free(trap->text);
    trap->text = test[0] == '\0' ? NULL : memory_string(test);
    describe(debugger, trap);
    fputs("\n", debugger->out);
    return true;
}

bool info_breakpoints(Debugger *debugger, const char *rest, Problem *problem)
{
    (void)rest;
    (void)problem;
    for (int i = 0; i < debugger->trap_count; i++) {
        const Trap *trap = &debugger->traps[i];
        describe(debugger, trap);
        fprintf(debugger->out, "; hit %d time%s%s\n", trap->hits,
                trap->hits == 1 ? "" : "s", trap->is_disabled ? "; disabled" : "");
    }
    if (debugger->trap_count == 0) {
        fputs("No breakpoints.\n", debugger->out);
    }
    return true;
}
