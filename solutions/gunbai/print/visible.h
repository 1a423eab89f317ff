/* A stranger's script may print anything, and a terminal obeys some of it. */
#ifndef GUNBAI_VISIBLE_H
#define GUNBAI_VISIBLE_H

#include <stdio.h>

#include "gunbai/data/slice.h"

/* Prints text, with every control character but newline and tab spelt out. */
void print_visible(FILE *out, const char *text);
void print_visible_slice(FILE *out, Slice text);

#endif
