#include "common/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_exit(void *memory)
{
    if (memory == NULL) {
        fputs("out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

/* Asked for nothing, calloc and realloc may return NULL, which would look like a
   failure. So we always ask for something. */
static size_t at_least_one(size_t number)
{
    return number == 0 ? 1 : number;
}

void *memory_new(size_t count, size_t size)
{
    return or_exit(calloc(at_least_one(count), at_least_one(size)));
}

void *memory_resize(void *items, size_t count, size_t size)
{
    if (count > SIZE_MAX / at_least_one(size)) {
        return or_exit(NULL);
    }
    return or_exit(realloc(items, at_least_one(count * size)));
}

void *memory_grow(void *items, size_t count, size_t size)
{
    const bool is_full = (count & (count - 1)) == 0;
    return is_full ? memory_resize(items, at_least_one(2 * count), size) : items;
}

void *memory_copy_apart(const void *items, size_t count, size_t size)
{
    enum { LINE = 128 }; /* some processors' line, and a pair of the others' */
    size_t capacity = 1;
    while (capacity < count) {
        capacity *= 2;
    }
    const size_t lines = (capacity * size + LINE - 1) / LINE;
    void *copy = or_exit(aligned_alloc(LINE, at_least_one(lines) * LINE));
    return count == 0 ? copy : memcpy(copy, items, count * size);
}

char *memory_slice(const char *text, size_t length)
{
    char *copy = memory_new(length + 1, 1);
    memcpy(copy, text, length);
    return copy;
}

char *memory_string(const char *text)
{
    return memory_slice(text, strlen(text));
}
