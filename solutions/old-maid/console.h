/* How the game reaches its player. */
#ifndef OLD_MAID_CONSOLE_H
#define OLD_MAID_CONSOLE_H

#include <stdbool.h>
#include <stdio.h>

#include "common/language.h"

/* The number of the person's seat. Computers have the others. */
enum { PERSON = 0 };

typedef struct {
    FILE *in;  /* where the person's answers come from */
    FILE *out; /* where everything is printed */
    Language language;
    bool watching; /* a computer has the person's seat too, and no card is hidden */
} Console;

#endif
