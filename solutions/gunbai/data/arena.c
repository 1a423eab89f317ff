#include "gunbai/data/arena.h"

#include <stdlib.h>
#include <string.h>

#include "common/memory.h"

Arena arena_new(size_t size)
{
    /* Not cleared: the system lends a page only when it is first touched. */
    return (Arena){.bytes = memory_resize(NULL, size, 1), .size = size};
}

void arena_free(Arena *arena)
{
    free(arena->bytes);
}

static size_t round_up(size_t bytes)
{
    return (bytes + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
}

void *arena_take(Arena *arena, size_t count, size_t size)
{
    /* Divide, since count * size could wrap round to something small. */
    if (count > (arena->size - arena->used) / size) {
        return NULL;
    }
    void *piece = arena_at(arena, arena->used);
    arena->used += round_up(count * size);
    return memset(piece, 0, count * size);
}

void arena_rewind(Arena *arena, size_t used)
{
    arena->used = used;
}

size_t arena_offset(const Arena *arena, const void *piece)
{
    return (size_t)((const unsigned char *)piece - arena->bytes);
}

void *arena_at(const Arena *arena, size_t offset)
{
    return arena->bytes + offset;
}
