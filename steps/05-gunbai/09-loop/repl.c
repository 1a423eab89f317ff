/* Lesson:   chapters/05-gunbai/09-loop/README.md
   Contract: solutions/gunbai/loop/repl.h */
#include "gunbai/loop/repl.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

#include "gunbai/compile/compile.h"
#include "gunbai/eval/eval.h"
#include "gunbai/eval/text.h"
#include "gunbai/print/visible.h"
#include "gunbai/read/statement.h"

void repl_note(const Repl *repl, const char *format, ...)
{
    /* TODO: pass the arguments on to vfprintf. */
}

char *repl_read(const Repl *repl)
{
    /* TODO: gather lines in a Buffer until the entry is whole. */
    return NULL;
}

void repl_eval(const Repl *repl, const char *entry)
{
    /* TODO: compile_addition, machine_fit, machine_restart, eval_run; then print. */
}

void repl_loop(const Repl *repl)
{
    /* TODO: read, evaluate and free, until there are no more entries. */
}
