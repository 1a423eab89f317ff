/* A character that looks like C's own and is not, such as a full-width space. */
#ifndef CHECK_STRAY_H
#define CHECK_STRAY_H

#include <stdbool.h>

typedef struct {
    unsigned code; /* its number in Unicode */
    const char *name;
    char meant; /* what to type in its place; '\0' for nothing */
    int line;
    int column;
} Stray;

/* Finds the first one outside comments and quotes. */
bool stray_find(const char *text, Stray *stray);

#endif
