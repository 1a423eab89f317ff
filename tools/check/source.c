#include "check/source.h"

#include <iconv.h>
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

static bool identify(unsigned code, Stray *stray)
{
    static const struct {
        unsigned first, last;
        const char *name;
        char meant;
    } lookalikes[] = {
        {0x00a0, 0x00a0, "a no-break space", ' '},
        {0x2000, 0x200a, "a typographer's space", ' '},
        {0x200b, 0x200f, "an invisible character", '\0'},
        {0x2010, 0x2015, "a dash", '-'},
        {0x2018, 0x2019, "a curly quote", '\''},
        {0x201c, 0x201d, "a curly quote", '"'},
        {0x202f, 0x202f, "a narrow no-break space", ' '},
        {0x2212, 0x2212, "a typographer's minus sign", '-'},
        {0x3000, 0x3000, "a full-width space", ' '},
        {0xfeff, 0xfeff, "an invisible character", '\0'},
    };
    for (size_t i = 0; i < sizeof lookalikes / sizeof *lookalikes; i++) {
        if (code >= lookalikes[i].first && code <= lookalikes[i].last) {
            *stray = (Stray){
                .code = code, .name = lookalikes[i].name, .meant = lookalikes[i].meant};
            return true;
        }
    }
    *stray = (Stray){.code = code,
                     .name = "a full-width character",
                     .meant = (char)(code - 0xff01 + '!')};
    return code >= 0xff01 && code <= 0xff5e;
}

/* The character of two or three bytes that starts here, or 0. */
static unsigned wide_character(const char *text)
{
    const unsigned char *b = (const unsigned char *)text;
    if ((b[0] & 0xe0) == 0xc0 && b[1] != 0) {
        return (b[0] & 0x1fU) << 6 | (b[1] & 0x3fU);
    }
    if ((b[0] & 0xf0) == 0xe0 && b[1] != 0 && b[2] != 0) {
        return (b[0] & 0x0fU) << 12 | (b[1] & 0x3fU) << 6 | (b[2] & 0x3fU);
    }
    return 0;
}

/* What follows the comment, quotation or single byte that starts here. */
static const char *skip(const char *at)
{
    if (starts_with(at, "//")) {
        return at + strcspn(at, "\n");
    }
    if (starts_with(at, "/*")) {
        const char *end = strstr(at + 2, "*/");
        return end == NULL ? at + strlen(at) : end + 2;
    }
    if (*at == '"' || *at == '\'') {
        const char quote = *at++;
        while (*at != quote && *at != '\n' && *at != '\0') {
            at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
        }
    }
    return *at == '\0' ? at : at + 1;
}

static void locate(const char *text, const char *at, Stray *stray)
{
    stray->line = stray->column = 1;
    for (; text < at; text++) {
        if (*text == '\n') {
            stray->line++;
            stray->column = 1;
        } else if ((*text & 0xc0) != 0x80) {
            stray->column++;
        }
    }
}

bool source_find_stray(const char *text, Stray *stray)
{
    for (const char *at = text; *at != '\0'; at = skip(at)) {
        if (identify(wide_character(at), stray)) {
            locate(text, at, stray);
            return true;
        }
    }
    return false;
}
