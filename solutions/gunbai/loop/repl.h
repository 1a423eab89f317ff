/* Read, eval, print, loop. Variables, tables and functions last from one entry to the
   next, and each entry has a fresh budget. */
#ifndef GUNBAI_REPL_H
#define GUNBAI_REPL_H

#include <stdio.h>

#include "gunbai/data/machine.h"
#include "gunbai/loop/reader.h"

#define FIRST_PROMPT "> "
#define LATER_PROMPT ". "

typedef struct {
    Reader reader;
    FILE *out;
    Program *program;
    Machine *machine; /* runs that program */
} Repl;

/* Prints "# ", then what printf would, then a newline. */
void repl_note(const Repl *repl, const char *format, ...) PRINTF_LIKE(2, 3);

/* The next entry, for the caller to free: a line, and while statements_are_unfinished,
   more. The first has FIRST_PROMPT and the others LATER_PROMPT. A cancelled line
   throws the entry away, and a new one begins. If the input ends, it gives the
   unfinished entry, or NULL if there is none. */
char *repl_read(const Repl *repl);

/* Compiles an entry and runs it. One that is refused prints problem_format's text, for
   no program. Otherwise it prints, with print_visible:
     1. the machine's output, with its last line ended;
     2. if the run finished and the entry has a value, that, on a line of its own;
     3. if the run failed, its status_message as a note;
     4. unless it is 0, the cost as a note: "# cost 7". */
void repl_eval(const Repl *repl, const char *entry);

/* Reads and evaluates entries until there are no more. */
void repl_loop(const Repl *repl);

#endif
