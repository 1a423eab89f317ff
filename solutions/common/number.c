#include "common/number.h"

#include <stdbool.h>

#include "common/keyboard.h"

static bool is_digit(int key)
{
    return key >= '0' && key <= '9';
}

static bool ends_line(int key)
{
    return key == '\n' || key == EOF;
}

/* Returns the first key, from `key` on, that is not a space. */
static int skip_spaces(int key, FILE *in)
{
    while (key == ' ') {
        key = keyboard_read(in);
    }
    return key;
}

static void skip_line(int key, FILE *in)
{
    while (!ends_line(key)) {
        key = keyboard_read(in);
    }
}

/* Past the limit the value stops growing, so that no line can overflow an int. */
static int append_digit(int value, int key)
{
    if (value > NUMBER_LIMIT) {
        return value;
    }
    return value * 10 + (key - '0');
}

Number number_read(FILE *in)
{
    int key = keyboard_read(in);
    if (key == EOF) {
        return (Number){.kind = NUMBER_END_OF_INPUT};
    }

    key = skip_spaces(key, in);
    const bool has_digits = is_digit(key);
    int value = 0;
    while (is_digit(key)) {
        value = append_digit(value, key);
        key = keyboard_read(in);
    }
    key = skip_spaces(key, in);

    if (!has_digits || !ends_line(key)) {
        skip_line(key, in);
        return (Number){.kind = NUMBER_NOT_A_NUMBER};
    }
    if (value > NUMBER_LIMIT) {
        return (Number){.kind = NUMBER_TOO_LARGE};
    }
    return (Number){.kind = NUMBER_OK, .value = value};
}
