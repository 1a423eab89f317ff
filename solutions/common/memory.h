/* Allocation for code that has nothing useful to do without the memory.
   These functions never return NULL: they end the program with exit status 2.
   What they return is the caller's, to be given to free. */
#ifndef COMMON_MEMORY_H
#define COMMON_MEMORY_H

#include <stddef.h>

/* Room for `count` items of `size` bytes, all zero. */
void *memory_new(size_t count, size_t size);

/* `items` (which may be NULL), moved if need be to hold `count` items. */
void *memory_resize(void *items, size_t count, size_t size);

/* `items`, moved if need be so that there is room for one more after its `count`.
   For an array that starts as NULL and is only ever grown by this: it then needs no
   record of its capacity, which is the next power of two. */
void *memory_grow(void *items, size_t count, size_t size);

/* A copy of `count` items that shares no line of the processor's cache with anything
   else, so that one thread's writes nearby cannot slow another that reads it.
   memory_grow may be used on it. */
void *memory_copy_apart(const void *items, size_t count, size_t size);

/* A string that holds the first `length` bytes of `text`. */
char *memory_slice(const char *text, size_t length);

/* A copy of the string `text`. */
char *memory_string(const char *text);

#endif
