#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/utf8.h"

bool fuzz_bytes(const char *bytes, size_t length)
{
    /* With no room to spare, so that AddressSanitizer sees a read past the end. */
    char *copy = memory_new(length + 1, 1);
    if (length > 0) {
        memcpy(copy, bytes, length);
    }
    Input input = {.bytes = copy, .length = length};
    const bool accepted = fuzz(&input);
    if (input.path != NULL) {
        unlink(input.path);
        free(input.path);
    }
    free(copy);
    return accepted;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_bytes((const char *)data, size);
    return 0;
}

_Noreturn void fuzz_fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: this should hold, and does not: %s\n", file, line,
            condition);
    abort();
}

const char *fuzz_file(Input *input, const char *ending)
{
    if (input->path == NULL) {
        const char *folder = getenv("TMPDIR");
        input->path = string_printf("%s/fuzz-%ld%s", folder == NULL ? "/tmp" : folder,
                                    (long)getpid(), ending);
        unlink(input->path); /* a run that crashed may have left it */
        FILE *file = fopen(input->path, "wbx");
        REQUIRE(file != NULL);
        REQUIRE(fwrite(input->bytes, 1, input->length, file) == input->length);
        REQUIRE(fclose(file) == 0);
    }
    return input->path;
}

FILE *fuzz_stream(const Input *input)
{
    FILE *stream = input->length == 0
                       ? fopen("/dev/null", "r")
                       : fmemopen((void *)input->bytes, input->length, "r");
    REQUIRE(stream != NULL);
    return stream;
}

FILE *fuzz_sink(void)
{
    FILE *stream = fopen("/dev/null", "w");
    REQUIRE(stream != NULL);
    return stream;
}

void fuzz_require_safe(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        const Character next = utf8_first(text, left);
        REQUIRE(next.valid);
        REQUIRE(next.code == '\n' || next.code == '\t' || !utf8_is_unseen(next.code));
        text += next.size;
        left -= next.size;
    }
}

bool fuzz_refused(const Problem *problem)
{
    REQUIRE(problem->cause[0] != '\0');
    Buffer message = {0};
    problem_format(&message, "fuzz", problem);
    fuzz_require_safe(buffer_text(&message));
    buffer_free(&message);
    return false;
}
