/* How the debugger prints values, lines and calls, and where it has stopped. */
#ifndef GUNBAI_DEBUG_SHOW_H
#define GUNBAI_DEBUG_SHOW_H

#include "gunbai/debug/debugger.h"

/* About `room` bytes of it at most, with no newline. */
void show_value(const Debugger *debugger, Value value, size_t room);

/* A line of the script, after its number. */
void show_line(const Debugger *debugger, int line, bool is_marked);

/* A frame's function and arguments, with no newline. */
void show_call(const Debugger *debugger, int frame);

/* What `text` comes to in the chosen frame. If that fails, it prints nothing. */
bool show_expression(const Debugger *debugger, const char *text, Problem *problem);

/* The display of that index; and all of them, which it counts. */
void show_display(const Debugger *debugger, int index);
int show_displays(const Debugger *debugger);

/* The chosen frame's line and the displays. With `in_full`, the turn, the cost and the
   function come first. */
void show_place(Debugger *debugger, bool in_full);

#endif
