/* How the game reaches its players. */
#ifndef NIM_CONSOLE_H
#define NIM_CONSOLE_H

#include <stdio.h>

#include "common/language.h"

typedef struct {
    FILE *in;  /* where their answers come from */
    FILE *out; /* where everything is printed */
    Language language;
} Console;

#endif
