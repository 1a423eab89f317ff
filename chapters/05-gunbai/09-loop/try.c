#include <stdio.h>

#include "gunbai/loop/repl.h"

static LineStatus read_keyboard(void *self, const char *prompt, Buffer *text)
{
    (void)self;
    char line[1000];
    fputs(prompt, stdout);
    fflush(stdout);
    if (fgets(line, sizeof line, stdin) == NULL) {
        return LINE_NONE;
    }
    buffer_add(text, line);
    return LINE_READ;
}

int main(void)
{
    static const Builtin NO_BUILTINS[] = {{0}};
    Program *program = program_new(dialect_2012(NO_BUILTINS));
    Arena arena = arena_new(1024 * 1024);
    const Repl repl = {
        {read_keyboard, NULL}, stdout, program, machine_new(program, &arena, NULL)};
    repl_note(&repl, "%d to spend on each entry. Ctrl-D leaves.",
              (int)program->dialect.limit);
    repl_loop(&repl);
    printf("\n");
    machine_free(repl.machine);
    arena_free(&arena);
    program_free(program);
    return 0;
}
