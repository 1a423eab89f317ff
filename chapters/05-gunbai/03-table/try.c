#include <stdio.h>

#include "gunbai/data/table.h"

int main(void)
{
    Arena arena = arena_new(512);
    const TableId table = table_new(&arena);
    for (int32_t key = 0; table != NO_TABLE; key += 1000) {
        Value *value = table_at(&arena, table, key);
        if (value == NULL) {
            printf("key %5d: no room\n", (int)key);
            break;
        }
        *value = value_of(-key);
        printf("key %5d: %2zu keys in %3zu bytes\n", (int)key,
               table_count(&arena, table), arena.used);
    }
    arena_free(&arena);
    return 0;
}
