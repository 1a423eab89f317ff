/* Typed characters, made plain. */
#ifndef COMMON_KEYBOARD_H
#define COMMON_KEYBOARD_H

#include <stdio.h>

/* The next character from `in`, or EOF when there are no more.

   A Japanese keyboard's full-width digits come back as '0' to '9'. Every kind of
   blank comes back as ' ': a tab, a full-width space, and the carriage return that
   Windows puts before '\n'. Whatever else is not ASCII comes back as '?'. */
int keyboard_read(FILE *in);

#endif
