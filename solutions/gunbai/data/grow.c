#include "gunbai/data/grow.h"

#include "common/memory.h"

void *grow_by_one(void *items, int count, size_t size)
{
    return memory_grow(items, (size_t)count, size);
}
