#include <stdio.h>

#include "gunbai/data/arena.h"

static void take(Arena *arena, size_t count, size_t size)
{
    const void *piece = arena_take(arena, count, size);
    printf("%zu of %2zu bytes: ", count, size);
    if (piece == NULL) {
        printf("refused");
    } else {
        printf("at %4zu", arena_offset(arena, piece));
    }
    printf(", and %zu are used\n", arena->used);
}

int main(void)
{
    Arena arena = arena_new(128);
    take(&arena, 3, 1);
    take(&arena, 5, 8);
    take(&arena, 2, 16);
    take(&arena, 5, 8);
    printf("rewind\n");
    arena_rewind(&arena, 0);
    take(&arena, 5, 8);
    arena_free(&arena);
    return 0;
}
