/* A learner's C file, as the checker reads it before the compiler does. It serves too
   as a report from the compiler or a sanitizer, since those quote the file. */
#include "check/source.h"

#include <string.h>

#include "check/advice.h"
#include "check/stray.h"
#include "fuzz/fuzz.h"

bool fuzz(Input *input)
{
    Buffer bytes = {0};
    Buffer text = {0};
    buffer_add_bytes(&bytes, input->bytes, input->length);
    source_decode(&bytes, &text);
    REQUIRE(strchr(buffer_text(&text), '\r') == NULL);
    Stray stray;
    const bool has_stray = stray_find(buffer_text(&text), &stray);
    REQUIRE(!has_stray || (stray.name != NULL && stray.line >= 1 && stray.column >= 1));
    buffer_free(&bytes);
    buffer_free(&text);

    advice_for_compiler(input->bytes, input->bytes);
    advice_for_sanitizer(input->bytes);
    return !has_stray;
}
