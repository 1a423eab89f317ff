#include "common/text_file.h"

#include <stdlib.h>
#include <string.h>

#include "common/utf8.h"
#include "helpers.h"

/* The tidied lines as "1:first|2:second|", or the report of what is wrong. */
static void describe(Buffer *out, const char *bytes, size_t length)
{
    TextFile file;
    Problem problem;
    if (text_file_from(&file, "f", bytes, length, &problem) &&
        text_file_tidy(&file, "#", &problem)) {
        for (Place line = {0}; text_file_next_line(&file, &line);) {
            buffer_printf(out, "%zu:%.*s|", line.line, (int)line.length, line.text);
        }
    } else {
        problem_format(out, NULL, &problem);
    }
    text_file_free(&file);
}

typedef struct {
    const char *bytes;
    size_t length;
    const char *expected;
} Case;

TEST(text_file, reads_files_as_people_save_them)
{
    static const Case CASES[] = {
        {BYTES(""), ""},
        {BYTES("\xEF\xBB\xBF"), ""},
        {BYTES("\xFF\xFE"), ""},
        {BYTES("a\n\nb"), "1:a|2:|3:b|"},
        {BYTES("\xEF\xBB\xBFx\r\ny\r\n"), "1:x|2:y|"},
        {BYTES("a\rb\r"), "1:a|2:b|"},
        {BYTES("a\r\r\nb\r"), "1:a|2:b|"},
        {BYTES("\xFF\xFEx\0\r\0\n\0\x5E\x5C"), "1:x|2:属|"},
        {BYTES("\xFE\xFF\xD8\x3D\xDE\x00"), "1:😀|"},
        {BYTES("a　b\xC2\xA0z\t　\n"), "1:a b z|"},
        {BYTES("a # \x95\x5C\0\r\xFF\n#\nf.xml#Bot"), "1:a|2:|3:f.xml#Bot|"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Buffer out = {0};
        describe(&out, CASES[i].bytes, CASES[i].length);
        expect_buffer(&out, CASES[i].expected);
    }
}

TEST(text_file, refuses_other_things_by_name)
{
    static const Case CASES[] = {
        {BYTES("a\nbuy \x91\xAE\x8F\x42"), "f:2:5: this looks like Shift_JIS; save"},
        {BYTES("buy \xC2\xB0\xBD\xA3"), "this looks like EUC-JP"},
        {BYTES("buy \033$BB0=#\033(B"), "f:1:5: this looks like ISO-2022-JP"},
        {BYTES("caf\xE9s"), "f:1:4: this looks like Windows-1252"},
        {BYTES("b\0u\0y\0"), "f: this file is in UTF-16 with no byte-order mark"},
        {BYTES("\xFF\xFE\0\0b\0\0\0"), "f: this file is in UTF-32"},
        {BYTES("\xFF\xFEx\0y"), "cut off"},
        {BYTES("PK\x03\x04"), "zip archive"},
        {BYTES("\x1F\x8B\x08"), "gzip"},
        {BYTES("属州\xE2\x80\x8B"), "f:1:3: remove the invisible character U+200B"},
        {BYTES("abcd\0"), "f:1:5: remove the invisible character U+0000"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Buffer out = {0};
        describe(&out, CASES[i].bytes, CASES[i].length);
        expect_within(buffer_text(&out), CASES[i].expected);
        buffer_free(&out);
    }
}

static void add_unit(Buffer *out, uint32_t unit)
{
    buffer_add_bytes(out, (const char[]){(char)(unit & 0xFF), (char)(unit >> 8)}, 2);
}

/* As Notepad saves "Unicode". */
static void add_as_windows(Buffer *out, const char *text)
{
    add_unit(out, 0xFEFF);
    while (*text != '\0') {
        const Character next = utf8_first(text, strlen(text));
        if (next.code == '\n') {
            add_unit(out, '\r');
        }
        if (next.code > 0xFFFF) {
            add_unit(out, 0xD800 + ((next.code - 0x10000) >> 10));
        }
        add_unit(out, next.code > 0xFFFF ? 0xDC00 + (next.code & 0x3FF) : next.code);
        text += next.size;
    }
}

TEST(text_file, any_text_reads_the_same_from_windows)
{
    uint64_t state = 5;
    int compared = 0;
    for (int trial = 0; trial < 3000; trial++) {
        char *text = draw_text(&state, 12);
        const size_t length = strlen(text);
        Buffer plain = {0};
        describe(&plain, text, length);
        if (utf8_valid_length(text, length) == length && strchr(text, '\r') == NULL) {
            Buffer saved = {0};
            Buffer read = {0};
            add_as_windows(&saved, text);
            describe(&read, saved.bytes, saved.length);
            expect_buffer(&read, buffer_text(&plain));
            buffer_free(&saved);
            compared++;
        }
        buffer_free(&plain);
        free(text);
    }
    cr_expect_gt(compared, 1000);
}

TEST(text_file, places_and_limits)
{
    static const size_t PLACES[][3] = {
        /* offset, line, offset within it */
        {0, 1, 0}, {2, 1, 2}, {3, 2, 0}, {5, 3, 1}, {7, 3, 2}, {99, 3, 2},
    };
    TextFile file;
    Problem problem;
    cr_assert(text_file_from(&file, "f", BYTES("ab\n\ncd\n"), &problem));
    for (size_t i = 0; i < COUNT(PLACES); i++) {
        const Place place = text_file_place(&file, PLACES[i][0]);
        cr_expect(place.line == PLACES[i][1] && place.offset == PLACES[i][2], "row %zu",
                  i);
    }
    text_file_refuse(text_file_place(&file, 5), &problem);
    expect_report(&problem, "f:3:2: did not expect \"d\"\ncd\n ^\n");
    text_file_free(&file);

    cr_expect_not(text_file_read(&file, "/dev/zero", TEXT_FILE_LIMIT, &problem));
    expect_report(&problem, "/dev/zero: this file is larger than the limit of 1 MiB\n");
    cr_expect_not(text_file_read(&file, ".", TEXT_FILE_LIMIT, &problem));
    expect_report(&problem, "cannot read .: Is a directory\n");
    cr_expect_not(text_file_read(&file, "no such file", TEXT_FILE_LIMIT, &problem));
    expect_report(&problem, "cannot read no such file: No such file or directory\n");
}
