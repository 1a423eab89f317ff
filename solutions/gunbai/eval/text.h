/* A value as the language's own `print` writes it: 7, or { 0: 7, 3: { 1: 2}}. */
#ifndef GUNBAI_TEXT_H
#define GUNBAI_TEXT_H

#include "common/buffer.h"
#include "gunbai/data/arena.h"
#include "gunbai/data/value.h"

enum { MOST_PRINTED_DEPTH = 200 };

/* Keys ascend. A table inside itself, or too deep inside others, is {...}.
   It leaves off soon after `out` has reached `limit` bytes. */
void text_add_value(Buffer *out, Arena *arena, Value value, size_t limit);

#endif
