/* Lesson:   chapters/05-gunbai/02-arena/README.md
   Contract: solutions/gunbai/data/arena.h */
#include "gunbai/data/arena.h"

#include <stdlib.h>
#include <string.h>

#include "common/memory.h"

Arena arena_new(size_t size)
{
    /* TODO: get one block, with memory_resize(NULL, size, 1). */
    return (Arena){0};
}

void arena_free(Arena *arena)
{
    /* TODO: give the block back. */
}

void *arena_take(Arena *arena, size_t count, size_t size)
{
    /* TODO: refuse what will not fit; then clear the next piece and move past it. */
    return NULL;
}

void arena_rewind(Arena *arena, size_t used)
{
    /* TODO: one assignment frees them all. */
}

size_t arena_offset(const Arena *arena, const void *piece)
{
    /* TODO: one pointer minus another. */
    return 0;
}

void *arena_at(const Arena *arena, size_t offset)
{
    /* TODO: a pointer plus a number. */
    return NULL;
}
