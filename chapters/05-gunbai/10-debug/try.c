#include <signal.h>
#include <stdio.h>

#include "gunbai/compile/compile.h"
#include "gunbai/debug/stop.h"

static const char SCRIPT[] = "func twice(n)\n"
                             "  m = n + n\n"
                             "  return m\n"
                             "endfunc\n"
                             "while i < 3\n"
                             "  i = twice(i) + 1\n"
                             "endwhile\n"
                             "x = 1 / (i - 3)\n";

static void go(Machine *machine, const char *command, Goal goal)
{
    static const char *const REASONS[] = {"not yet", "interrupted", "breakpoint",
                                          "arrived", "the run ended"};
    const Stop stop = stop_resume(machine, goal);
    printf("%-18s line %d, depth %d: %s\n", command, machine_line(machine),
           machine->depth, REASONS[stop.reason]);
}

int main(void)
{
    static const Builtin NO_BUILTINS[] = {{0}};
    Problem problem;
    Program *program =
        compile_string("script", SCRIPT, dialect_2012(NO_BUILTINS), &problem);
    Arena arena = arena_new(1024);
    Machine *machine = machine_new(program, &arena, NULL);

    go(machine, "step", (Goal){.depth = ANY_DEPTH});
    go(machine, "step", (Goal){.depth = ANY_DEPTH});
    go(machine, "finish", (Goal){.depth = machine->depth - 1});
    go(machine, "break 3, continue", (Goal){&(Breakpoint){.line = 3}, 1, NO_DEPTH});
    signal(SIGINT, SIG_IGN); /* in case there is no handler yet */
    stop_catch_interrupts();
    raise(SIGINT);
    go(machine, "continue, Ctrl-C", (Goal){.depth = NO_DEPTH});
    go(machine, "continue", (Goal){.depth = NO_DEPTH});

    machine_free(machine);
    arena_free(&arena);
    program_free(program);
    return 0;
}
