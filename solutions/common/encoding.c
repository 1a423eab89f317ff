#include "common/encoding.h"

#include <stdint.h>
#include <string.h>

#include "common/utf8.h"

typedef struct {
    const char *start;
    size_t length;
    const char *name;
} Signature;

static const Signature REFUSED[] = {
    {"\xFF\xFE\0\0", 4, "in UTF-32"},
    {"\0\0\xFE\xFF", 4, "in UTF-32"},
    {"\x1F\x8B", 2, "compressed with gzip"},
    {"PK\x03\x04", 4, "a zip archive, or a Word or Excel document"},
    {"{\\rtf", 5, "in Rich Text Format"},
    {"%PDF-", 5, "a PDF"},
    {"\177ELF", 4, "a compiled program"},
};

static bool starts_with(const char *bytes, size_t length, const char *start,
                        size_t size)
{
    return length >= size && memcmp(bytes, start, size) == 0;
}

/* In UTF-16 every other byte of plain English is zero. */
static bool is_unmarked_utf16(const char *bytes, size_t length)
{
    return length >= 4 && (bytes[0] == 0) != (bytes[1] == 0) &&
           (bytes[0] == 0) == (bytes[2] == 0) && (bytes[1] == 0) == (bytes[3] == 0);
}

static const char *refusal_for(const char *bytes, size_t length)
{
    for (size_t i = 0; i < sizeof REFUSED / sizeof REFUSED[0]; i++) {
        if (starts_with(bytes, length, REFUSED[i].start, REFUSED[i].length)) {
            return REFUSED[i].name;
        }
    }
    return is_unmarked_utf16(bytes, length) ? "in UTF-16 with no byte-order mark"
                                            : NULL;
}

static uint32_t utf16_unit(const char *bytes, bool is_big_endian)
{
    const uint32_t first = (unsigned char)bytes[0];
    const uint32_t second = (unsigned char)bytes[1];
    return is_big_endian ? first << 8 | second : second << 8 | first;
}

/* A character above 0xFFFF comes in two halves, of ten bits each. */
static void add_utf16(Buffer *out, const char *bytes, size_t length, bool is_big_endian)
{
    enum { HIGH_HALF = 0xD800, LOW_HALF = 0xDC00, KIND = 0xFC00 };
    for (size_t at = 0; at < length; at += 2) {
        uint32_t code = utf16_unit(bytes + at, is_big_endian);
        const uint32_t next =
            at + 2 < length ? utf16_unit(bytes + at + 2, is_big_endian) : 0;
        if ((code & KIND) == HIGH_HALF && (next & KIND) == LOW_HALF) {
            code = 0x10000 + ((code - HIGH_HALF) << 10 | (next - LOW_HALF));
            at += 2;
        } else if (code >> 11 == HIGH_HALF >> 11) {
            code = UTF8_REPLACEMENT;
        }
        utf8_add(out, code);
    }
}

bool encoding_decode(Buffer *out, const char *bytes, size_t length, Problem *problem)
{
    const char *refusal = refusal_for(bytes, length);
    if (refusal != NULL) {
        return problem_set(problem, "this file is %s; it must be plain text in UTF-8",
                           refusal);
    }
    const bool is_big_endian = starts_with(bytes, length, "\xFE\xFF", 2);
    if (is_big_endian || starts_with(bytes, length, "\xFF\xFE", 2)) {
        if (length % 2 != 0) {
            return problem_set(problem, "this file is in UTF-16, and is cut off in the "
                                        "middle of a character");
        }
        add_utf16(out, bytes + 2, length - 2, is_big_endian);
    } else {
        const size_t mark = starts_with(bytes, length, "\xEF\xBB\xBF", 3) ? 3 : 0;
        buffer_add_bytes(out, bytes + mark, length - mark);
    }
    return true;
}

static bool is_between(unsigned byte, unsigned low, unsigned high)
{
    return byte >= low && byte <= high;
}

static bool is_euc_pair(unsigned first, unsigned second)
{
    return is_between(first, 0xA1, 0xFE) && is_between(second, 0xA1, 0xFE);
}

static bool is_shift_jis_pair(unsigned first, unsigned second)
{
    return (is_between(first, 0x81, 0x9F) || is_between(first, 0xE0, 0xFC)) &&
           is_between(second, 0x40, 0xFC);
}

/* Whether every byte above ASCII begins such a pair. So may an accented letter and the
   plain one after it, so at least one pair must be unlike that. */
static bool is_made_of(bool (*is_pair)(unsigned, unsigned), const char *line,
                       size_t length)
{
    const unsigned char *bytes = (const unsigned char *)line;
    bool is_convincing = false;
    for (size_t at = 0; at < length; at++) {
        if (bytes[at] >= 0x80) {
            if (at + 1 == length || !is_pair(bytes[at], bytes[at + 1])) {
                return false;
            }
            is_convincing |= bytes[at] <= 0x90 || bytes[at + 1] >= 0x80 ||
                             (at + 2 < length && bytes[at + 2] >= 0x80);
            at++;
        }
    }
    return is_convincing;
}

const char *encoding_guess(const char *line, size_t length)
{
    for (size_t at = 0; at < length; at++) {
        if (starts_with(line + at, length - at, "\033$", 2)) {
            return "ISO-2022-JP";
        }
    }
    if (is_made_of(is_euc_pair, line, length)) {
        return "EUC-JP";
    }
    return is_made_of(is_shift_jis_pair, line, length) ? "Shift_JIS" : "Windows-1252";
}
