#include "check/source.h"

#include <iconv.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "check/words.h"
#include "common/memory.h"

static bool convert(const Buffer *bytes, const char *encoding, Buffer *text)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    char *in = bytes->bytes;
    size_t in_left = bytes->length;
    size_t out_left = 3 * in_left; /* a byte of Shift_JIS can take three of UTF-8 */
    char *converted = memory_new(out_left, 1);
    char *out = converted;
    const bool whole = iconv(converter, &in, &in_left, &out, &out_left) != (size_t)-1;
    if (whole) {
        buffer_add_bytes(text, converted, (size_t)(out - converted));
    }
    free(converted);
    iconv_close(converter);
    return whole;
}

/* By its byte order mark or, without one, by the zero beside its first letter. */
static const char *kind_of_utf16(const Buffer *bytes)
{
    const char *start = buffer_text(bytes);
    if (bytes->length < 2) {
        return NULL;
    }
    if (starts_with(start, "\xff\xfe") || (start[0] != '\0' && start[1] == '\0')) {
        return "UTF-16LE";
    }
    if (starts_with(start, "\xfe\xff") || (start[0] == '\0' && start[1] != '\0')) {
        return "UTF-16BE";
    }
    return NULL;
}

static const char *convert_to_utf8(const Buffer *bytes, Buffer *text)
{
    const char *utf16 = kind_of_utf16(bytes);
    if (utf16 != NULL && convert(bytes, utf16, text)) {
        return "UTF-16";
    }
    if (bytes->length == 0 || convert(bytes, "UTF-8", text)) {
        return NULL;
    }
    if (convert(bytes, "CP932", text)) {
        /* Shift_JIS has one wavy dash. Windows' table makes it the wrong one of two. */
        replace_all(text, "\uff5e", "\u301c");
        return "Shift_JIS";
    }
    convert(bytes, "ISO-8859-1", text); /* in which any bytes are characters */
    return "Latin-1 or the like";
}

const char *source_decode(const Buffer *bytes, Buffer *text)
{
    Buffer utf8 = {0};
    const char *encoding = convert_to_utf8(bytes, &utf8);
    const char *all = buffer_text(&utf8);
    const size_t mark = starts_with(all, "\ufeff") ? strlen("\ufeff") : 0;
    for (size_t i = mark; i < utf8.length; i++) {
        if (!starts_with(all + i, "\r\n")) {
            buffer_add_bytes(text, all[i] == '\r' ? "\n" : all + i, 1);
        }
    }
    buffer_free(&utf8);
    return encoding;
}
