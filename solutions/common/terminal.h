/* What a stream's reader can show. Ask before sending anything but plain text. */
#ifndef COMMON_TERMINAL_H
#define COMMON_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

#include "common/buffer.h"

/* Whether `stream` goes to a terminal that can redraw a line. */
bool terminal_is_live(FILE *stream);

/* The same, unless the user has set NO_COLOR. */
bool terminal_has_colour(FILE *stream);

/* The terminal's columns; 80 if `stream` goes elsewhere. */
int terminal_width(FILE *stream);

/* Adds `text`, made safe to show, and spaces up to `width` columns. It is "%-*s" for
   tables with Japanese in them, where printf's count of bytes is no use. */
void terminal_add_padded(Buffer *out, const char *text, int width);

#endif
