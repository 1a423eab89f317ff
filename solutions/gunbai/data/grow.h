/* Room in an array that grows one item at a time. */
#ifndef GUNBAI_GROW_H
#define GUNBAI_GROW_H

#include <stddef.h>

/* `items`, moved if need be so that there is room after its `count` items for one
   more. It needs no record of its capacity, which is the next power of two. */
void *grow_by_one(void *items, int count, size_t size);

#endif
