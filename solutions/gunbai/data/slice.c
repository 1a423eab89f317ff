#include "gunbai/data/slice.h"

#include <string.h>

Slice slice_of(const char *text)
{
    return (Slice){.start = text, .length = strlen(text)};
}

bool slice_is(Slice slice, const char *text)
{
    return slice_starts_with(slice, text) && strlen(text) == slice.length;
}

bool slice_starts_with(Slice slice, const char *text)
{
    for (size_t i = 0; text[i] != '\0'; i++) {
        if (i == slice.length || slice.start[i] != text[i]) {
            return false;
        }
    }
    return true;
}

Slice slice_after(Slice slice, size_t count)
{
    return (Slice){.start = slice.start + count, .length = slice.length - count};
}
