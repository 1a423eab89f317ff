#include "gunbai/loop/reader.h"

#include <string.h>

static LineStatus type_line(void *self, const char *prompt, Buffer *text)
{
    Typist *typist = self;
    if (typist->rest[0] == '\0') {
        return LINE_NONE;
    }
    const size_t length = strcspn(typist->rest, "\n");
    buffer_add_bytes(text, typist->rest, length);
    buffer_add(text, "\n");
    if (typist->echo != NULL) {
        fprintf(typist->echo, "%s%.*s\n", prompt, (int)length, typist->rest);
    }
    typist->rest += length + (typist->rest[length] == '\n');
    return LINE_READ;
}

Reader typist_reader(Typist *typist)
{
    return (Reader){.read = type_line, .self = typist};
}
