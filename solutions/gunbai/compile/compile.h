/* Text to a program. The compiler takes a line at a time, and makes one pass. */
#ifndef GUNBAI_COMPILE_H
#define GUNBAI_COMPILE_H

#include "common/problem.h"
#include "common/text_file.h"
#include "gunbai/data/program.h"

enum { MOST_SCRIPT_BYTES = 16 * 1024 * 1024 };

/* A whole script. The program keeps no pointer into the file. */
Program *compile_script(const TextFile *file, Dialect dialect, Problem *problem);

/* The same, from a string, with `name` for its messages. */
Program *compile_string(const char *name, const char *text, Dialect dialect,
                        Problem *problem);

/* Code that was added to a program, for a REPL or a debugger. */
typedef struct {
    int entry;
    bool has_value; /* its last line is an expression, whose value HALT is given */
} Addition;

/* Adds `text` to the program. It may define a function again, with as many parameters.
   It sees the locals that exist at instruction `within`, unless that is NONE.
   On failure the program is as it was. On success, see machine_fit. */
bool compile_addition(Program *program, const char *text, int within,
                      Addition *addition, Problem *problem);

#endif
