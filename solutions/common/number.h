/* Reading a number that a person types. */
#ifndef COMMON_NUMBER_H
#define COMMON_NUMBER_H

#include <stdio.h>

enum { NUMBER_LIMIT = 100000000 };

typedef enum {
    NUMBER_OK,
    NUMBER_NOT_A_NUMBER, /* an empty line, "two", "2x", "1 2", "-1", "2.5" */
    NUMBER_TOO_LARGE,    /* a number, but more than NUMBER_LIMIT */
    NUMBER_END_OF_INPUT, /* there was no line left to read */
} NumberKind;

typedef struct {
    NumberKind kind;
    int value; /* 0 unless `kind` is NUMBER_OK */
} Number;

/* Reads one whole line from `in`, however long and whatever it holds, and no more.
   A number is one or more digits, with any spaces before and after them.
   The last line of the input counts even if it has no '\n'. */
Number number_read(FILE *in);

#endif
