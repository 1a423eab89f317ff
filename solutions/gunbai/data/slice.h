/* A part of some text, which it borrows. No zero marks its end. */
#ifndef GUNBAI_SLICE_H
#define GUNBAI_SLICE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start;
    size_t length;
} Slice;

/* All of a string. */
Slice slice_of(const char *text);

/* Whether it holds just the characters of the string `text`. */
bool slice_is(Slice slice, const char *text);

/* Whether it begins with them. */
bool slice_starts_with(Slice slice, const char *text);

/* What is left without the first `count` bytes, which must be there. */
Slice slice_after(Slice slice, size_t count);

#endif
