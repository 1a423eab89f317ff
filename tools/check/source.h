/* A C file as an editor saved it, made into one that a compiler reads rightly. */
#ifndef CHECK_SOURCE_H
#define CHECK_SOURCE_H

#include "common/buffer.h"

/* Adds `bytes` to `text` as UTF-8 with no byte order mark and no carriage returns.
   Returns the name of the encoding that had to be converted, or NULL. */
const char *source_decode(const Buffer *bytes, Buffer *text);

#endif
