/* Gives a target each file on the command line, in place of libFuzzer.

   A file whose name begins with "refused-" must be refused, and any other accepted.
   Otherwise a change of format could leave a target with no way past its first line. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"

static Buffer read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    REQUIRE(file != NULL);
    Buffer bytes = {0};
    char block[BUFSIZ];
    while (!feof(file) && !ferror(file)) {
        buffer_add_bytes(&bytes, block, fread(block, 1, sizeof block, file));
    }
    REQUIRE(!ferror(file));
    fclose(file);
    return bytes;
}

static bool replay(const char *path)
{
    fprintf(stderr, "%s\n", path);
    Buffer bytes = read_file(path);
    const bool accepted = fuzz_bytes(buffer_text(&bytes), bytes.length);
    buffer_free(&bytes);
    const bool is_bad = strstr(path, "/refused-") != NULL;
    if (accepted == is_bad) {
        fprintf(stderr, "    was wrongly %s\n", accepted ? "accepted" : "refused");
    }
    return accepted != is_bad;
}

int main(int argc, char **argv)
{
    REQUIRE(argc > 1);
    bool ok = true;
    for (int i = 1; i < argc; i++) {
        ok = replay(argv[i]) && ok;
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
