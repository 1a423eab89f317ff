/* The language's only container: a map from numbers to values. A table lives wholly
   in an arena of under 4 GiB, and goes when that is rewound. A key is never removed.
   What a table looks like inside is known only to table.c. */
#ifndef GUNBAI_TABLE_H
#define GUNBAI_TABLE_H

#include <stddef.h>
#include <stdint.h>

#include "gunbai/data/arena.h"
#include "gunbai/data/value.h"

/* A new table with no keys; or NO_TABLE if the arena is full. */
TableId table_new(Arena *arena);

/* Where the value of `key` is kept, on loan until this table next gains a key.
   A missing key is added first, with the value 0. If the arena has no room for that,
   it gives NULL and the table is as it was. A key that is there needs no room. */
Value *table_at(Arena *arena, TableId id, int32_t key);

/* How many keys it has. */
size_t table_count(const Arena *arena, TableId id);

/* Writes every key into `keys`, which has room for them, in any order. */
void table_keys(const Arena *arena, TableId id, int32_t *keys);

#endif
