#include "gunbai/data/grow.h"

#include <stdbool.h>

#include "common/memory.h"

void *grow_by_one(void *items, int count, size_t size)
{
    const bool is_full = (count & (count - 1)) == 0;
    if (!is_full) {
        return items;
    }
    return memory_resize(items, count == 0 ? 1 : 2 * (size_t)count, size);
}
