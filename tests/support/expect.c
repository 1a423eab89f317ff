/* Comparisons, and the words in which they fail. */
#include "support/step.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_AT_ONCE = 32, QUOTED_BYTES = 400 };

static const char *current_advice;

void name_call(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(guard_call(), GUARD_CALL_SIZE, format, arguments);
    va_end(arguments);
    current_advice = NULL;
}

void advise(const char *advice)
{
    current_advice = advice;
}

const char *shown(const char *format, ...)
{
    static Buffer texts[SHOWN_AT_ONCE];
    static int next;

    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);

    next = (next + 1) % SHOWN_AT_ONCE;
    buffer_free(&texts[next]);
    texts[next] = text;
    return buffer_text(&texts[next]);
}

/* Adds the start of `text` as C would spell it, and returns the bytes used. */
static size_t add_visibly(Buffer *out, const char *text)
{
    static const char *const spellings[][2] = {
        {"\n", "\\n"},         {"\r", "\\r"},         {"\t", "\\t"},
        {"\"", "\\\""},        {"\\", "\\\\"},        {"\u3000", "\\u3000"},
        {"\u00a0", "\\u00a0"}, {"\ufeff", "\\ufeff"},
    };
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        const size_t length = strlen(spellings[i][0]);
        if (strncmp(text, spellings[i][0], length) == 0) {
            buffer_add(out, spellings[i][1]);
            return length;
        }
    }
    const unsigned char byte = (unsigned char)*text;
    if (byte < ' ' || byte == 0x7f || byte >= 0xf8) {
        buffer_printf(out, "\\x%02x", byte);
    } else {
        buffer_add_bytes(out, text, 1);
    }
    return 1;
}

static bool is_inside_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

const char *quoted(const char *text)
{
    if (text == NULL) {
        return "NULL";
    }
    Buffer out = {0};
    while (*text != '\0' && (out.length < QUOTED_BYTES || is_inside_character(*text))) {
        text += add_visibly(&out, text);
    }
    const char *result = shown("\"%s\"%s", buffer_text(&out), *text ? "..." : "");
    buffer_free(&out);
    return result;
}

void expect_fail(const char *format, ...)
{
    static Buffer message;
    if (*guard_call() != '\0') {
        buffer_printf(&message, "%s\n  ", guard_call());
    }
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    if (current_advice != NULL) {
        buffer_printf(&message, "\n%s", current_advice);
    }
    cr_assert_fail("%s", buffer_text(&message));
    abort(); /* Criterion has left the test by now, but does not declare so. */
}

void expect_same(const char *expected, const char *actual)
{
    expect_that(strcmp(expected, actual) == 0, "should give %s\n  but gave    %s",
                expected, actual);
}

void expect_int(long long expected, long long actual)
{
    if (expected != actual) {
        expect_same(shown("%lld", expected), shown("%lld", actual));
    }
}

void expect_unsigned(uint64_t expected, uint64_t actual)
{
    if (expected != actual) {
        expect_same(shown("%" PRIu64, expected), shown("%" PRIu64, actual));
    }
}

void expect_bool(bool expected, bool actual)
{
    expect_same(expected ? "true" : "false", actual ? "true" : "false");
}

void expect_near(double expected, double actual, double tolerance)
{
    expect_that(fabs(expected - actual) <= tolerance,
                "should give %.10g, give or take %.3g\n  but gave    %.10g", expected,
                tolerance, actual);
}

static const char *quoted_line(const char *text)
{
    const int length = (int)strcspn(text, "\n");
    return *text == '\0' ? "nothing more" : quoted(shown("%.*s", length + 1, text));
}

/* Of a long text we show the first line that differs, and the two that led to it. */
static void fail_by_line(const char *expected, const char *actual)
{
    size_t starts[3] = {0}; /* of the line that differs, and of the two before it */
    int line = 1;
    for (size_t same = 0; expected[same] == actual[same]; same++) {
        if (expected[same] == '\n') {
            starts[2] = starts[1];
            starts[1] = starts[0];
            starts[0] = same + 1;
            line++;
        }
    }
    const char *lead = "";
    for (int back = line > 2 ? 2 : line - 1; back > 0; back--) {
        lead = shown("%sline %-2d was %s\n  ", lead, line - back,
                     quoted_line(expected + starts[back]));
    }
    expect_fail("%sas line %d it\n  should give %s\n  but gave    %s", lead, line,
                quoted_line(expected + starts[0]), quoted_line(actual + starts[0]));
}

static bool has_several_lines(const char *text)
{
    const char *newline = strchr(text, '\n');
    return newline != NULL && newline[1] != '\0';
}

void expect_text(const char *expected, const char *actual)
{
    if (actual != NULL && strcmp(expected, actual) == 0) {
        return;
    }
    if (actual != NULL && has_several_lines(expected)) {
        fail_by_line(expected, actual);
    }
    expect_fail("should give %s\n  but gave    %s", quoted(expected), quoted(actual));
}
