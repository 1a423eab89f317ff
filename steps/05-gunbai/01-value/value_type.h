/* Lesson: chapters/05-gunbai/01-value/README.md */
#ifndef GUNBAI_VALUE_TYPE_H
#define GUNBAI_VALUE_TYPE_H

#include <stdint.h>

typedef struct {
    /* TODO: replace this member with what a value must hold. Then go to value.c. */
    int nothing_yet;
} Value;

#endif
