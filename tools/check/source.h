/* A C file as an editor saved it, made into one that a compiler reads rightly. */
#ifndef CHECK_SOURCE_H
#define CHECK_SOURCE_H

#include <stdbool.h>

#include "common/buffer.h"

/* Adds `bytes` to `text` as UTF-8 with no byte order mark and no carriage returns.
   Returns the name of the encoding that had to be converted, or NULL. */
const char *source_decode(const Buffer *bytes, Buffer *text);

/* A character that looks like C's own and is not, such as a full-width space. */
typedef struct {
    unsigned code; /* its number in Unicode */
    const char *name;
    char meant; /* what to type in its place; '\0' for nothing */
    int line;
    int column;
} Stray;

/* Finds the first one outside comments and quotes. */
bool source_find_stray(const char *text, Stray *stray);

#endif
