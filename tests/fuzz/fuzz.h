/* What a fuzz target is written with. A target gives one input to a parser. If it is
   refused, the target checks the message; if not, it puts the result to use. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "common/problem.h"

typedef struct {
    const char *bytes; /* a zero follows the last, and there may be others */
    size_t length;
    char *path; /* a file that holds the same bytes, once fuzz_file has made it */
} Input;

/* Each target defines this. It returns whether the parser accepted the input. */
bool fuzz(Input *input);

/* Runs `fuzz` on a copy of the bytes, and clears up after it. */
bool fuzz_bytes(const char *bytes, size_t length);

/* The entry that libFuzzer calls. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Unlike assert, this is never compiled away. */
#define REQUIRE(condition) \
    ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

/* The path of a file that holds the input, and whose name has this ending. */
const char *fuzz_file(Input *input, const char *ending);

/* The input as a stream, and a stream that nobody reads. Close them. */
FILE *fuzz_stream(const Input *input);
FILE *fuzz_sink(void);

/* Requires UTF-8 that holds nothing a terminal would obey, but for tabs and newlines.
 */
void fuzz_require_safe(const char *text);

/* Requires a cause, and a message that is safe to show. Returns false. */
bool fuzz_refused(const Problem *problem);

#endif
