#include "common/keyboard.h"

#include <stdbool.h>

enum {
    NO_BREAK_SPACE = 0x00a0,
    FULL_WIDTH_SPACE = 0x3000,
    BYTE_ORDER_MARK = 0xfeff,
    FULL_WIDTH_ZERO = 0xff10,
    FULL_WIDTH_NINE = 0xff19,
};

/* In UTF-8 a character's first byte says how many follow, and each of those adds six
   bits. Only characters of two or three bytes matter here. */
static int read_rest(int first, FILE *in)
{
    const int following = first >= 0xe0 ? 2 : 1;
    int code = first & (following == 2 ? 0x0f : 0x1f);
    for (int i = 0; i < following; i++) {
        const int byte = getc(in);
        if ((byte & 0xc0) != 0x80) {
            ungetc(byte, in); /* it may be the end of the line */
            return '?';
        }
        code = code << 6 | (byte & 0x3f);
    }
    return code < 0x80 ? '?' : code;
}

static bool is_blank(int code)
{
    return code == '\t' || code == '\r' || code == NO_BREAK_SPACE ||
           code == FULL_WIDTH_SPACE || code == BYTE_ORDER_MARK;
}

int keyboard_read(FILE *in)
{
    const int first = getc(in);
    const int code = first >= 0xc0 && first < 0xf0 ? read_rest(first, in) : first;
    if (is_blank(code)) {
        return ' ';
    }
    if (code >= FULL_WIDTH_ZERO && code <= FULL_WIDTH_NINE) {
        return '0' + (code - FULL_WIDTH_ZERO);
    }
    return code < 0x80 ? code : '?';
}
