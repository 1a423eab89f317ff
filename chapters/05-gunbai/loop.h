/* The loop that steps 04 and 05 work through. */
#ifndef CHAPTER_GUNBAI_LOOP_H
#define CHAPTER_GUNBAI_LOOP_H

#include "gunbai/data/code.h"

/* s0 is i, s1 holds 1, and s2 holds 3. */
static const Instruction LOOP[] = {
    {.operation = OP_UNLESS_LESS, .cost = 4, .a = 3, .b = 0, .c = 2},
    {.operation = OP_ADD, .cost = 5, .a = 0, .b = 0, .c = 1},
    {.operation = OP_LOOP, .a = 0},
    {.operation = OP_HALT, .a = 0},
};

enum { LOOP_LENGTH = sizeof LOOP / sizeof LOOP[0] };

#endif
