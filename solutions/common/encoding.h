/* The ways in which editors save text. We work in UTF-8, convert the UTF-16 that
   Windows calls "Unicode", and know the rest just well enough to name them. */
#ifndef COMMON_ENCODING_H
#define COMMON_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

#include "common/buffer.h"
#include "common/problem.h"

/* Adds a file's bytes to `out` as UTF-8, without a byte-order mark. It refuses a file
   whose first bytes show that it is something else, and passes other bytes unchecked,
   since they may be in a comment. */
bool encoding_decode(Buffer *out, const char *bytes, size_t length, Problem *problem);

/* The likeliest name for the encoding of a line that is not UTF-8: "Shift_JIS". */
const char *encoding_guess(const char *line, size_t length);

#endif
