/* Reading what follows a debugger command's word. */
#ifndef GUNBAI_DEBUG_ARGUMENTS_H
#define GUNBAI_DEBUG_ARGUMENTS_H

#include "gunbai/debug/debugger.h"

const char *skip_spaces(const char *text);

/* If `text` begins with that word, in any case, gives what follows it; or else NULL. */
const char *after_word(const char *text, const char *word);

/* All up to the first space, for the caller to free. `*rest` is what follows. */
char *first_word(const char *text, const char **rest);

/* Reads a number from `min` to `max`. If `text` is empty, `*number` keeps its value. */
bool read_number(const char *text, int min, int max, int *number, Problem *problem);

/* Reads a line's number, or a function's name, to the first statement from there on. */
bool read_line_number(const Debugger *debugger, const char *text, int *line,
                      Problem *problem);

#endif
