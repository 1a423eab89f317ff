#include "samurai/read/log_scan.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "common/memory.h"

static const char *const note_titles[NOTE_KINDS] = {
    "Log version:", "Random start:", "Profile:", "Position:",  "Commands:",
    "Draws:",       "Drawn:",        "Stored:",  "Forgotten:", "Current Area Sizes:",
    "Unfinished",   "0: team",       "1: team",  "2: team",    "3: team",
};

Scanner scanner_start(const TextFile *file)
{
    return (Scanner){.file = file, .line = 1};
}

void scanner_free(Scanner *scanner)
{
    buffer_free(&scanner->position);
}

static Place current_line(const Scanner *scanner)
{
    const TextFile *file = scanner->file;
    const char *text = file->bytes + scanner->line_start;
    const size_t left = file->length - scanner->line_start;
    const char *end = memchr(text, '\n', left);
    return (Place){file->name, scanner->line, text,
                   end == NULL ? left : (size_t)(end - text),
                   scanner->offset - scanner->line_start};
}

static void skip_spaces(Scanner *scanner)
{
    for (;;) {
        const char *next = scanner->file->bytes + scanner->offset;
        size_t size = 1;
        if (*next == '\n') {
            scanner->line++;
            scanner->line_start = scanner->offset + 1;
        } else if (!isspace((unsigned char)*next)) {
            size = text_file_space_size(next, scanner->file->length - scanner->offset);
        }
        if (size == 0) {
            return;
        }
        scanner->offset += size;
    }
}

char *scan_line(Scanner *scanner)
{
    skip_spaces(scanner);
    Place line = current_line(scanner);
    if (line.offset == line.length) {
        return NULL;
    }
    scanner->last = scanner->offset;
    scanner->offset = scanner->line_start + line.length;
    while (isspace((unsigned char)line.text[line.length - 1])) {
        line.length--;
    }
    return memory_slice(line.text + line.offset, line.length - line.offset);
}

/* The first note of a kind is the one that counts: a round's ranking, which follows a
   game's scores, begins with the same words. */
static void read_comment(Scanner *scanner)
{
    Place line = current_line(scanner);
    scanner->offset = scanner->line_start + line.length;
    line.offset += strspn(line.text + line.offset, "/ \t");
    for (int kind = 0; kind < NOTE_KINDS; kind++) {
        const size_t length = strlen(note_titles[kind]);
        if (strncasecmp(line.text + line.offset, note_titles[kind], length) != 0) {
            continue;
        }
        line.offset += length;
        if (scanner->notes[kind].line == 0) {
            scanner->notes[kind] = line;
        }
        if (kind == NOTE_POSITION) {
            buffer_printf(&scanner->position, "%.*s\n",
                          (int)(line.length - line.offset), line.text + line.offset);
        }
        return;
    }
}

static bool at_comment(const char *text)
{
    return text[0] == '/' && text[1] == '/';
}

bool scan_gap(Scanner *scanner)
{
    skip_spaces(scanner);
    while (at_comment(scanner->file->bytes + scanner->offset)) {
        read_comment(scanner);
        skip_spaces(scanner);
    }
    return scanner->offset < scanner->file->length;
}

/* Gives the bytes of the number that comes next, or 0 if something else does. */
static size_t parse_number(const Scanner *scanner, int64_t *value)
{
    const char *text = scanner->file->bytes + scanner->offset;
    const size_t left = scanner->file->length - scanner->offset;
    const size_t sign = text[0] == '-';
    size_t size = sign;
    for (*value = 0; isdigit((unsigned char)text[size]); size++) {
        *value = *value > INT32_MAX ? *value : *value * 10 + (text[size] - '0');
    }
    *value = sign ? -*value : *value;
    const bool ends = size == left || isspace((unsigned char)text[size]) ||
                      at_comment(text + size) ||
                      text_file_space_size(text + size, left - size) > 0;
    return size > sign && ends ? size : 0;
}

bool scan_int(Scanner *scanner, const char *what, int min, int max, int *value,
              Problem *problem)
{
    if (!scan_gap(scanner)) {
        const size_t length = scanner->file->length;
        return problem_at(problem,
                          text_file_place(scanner->file, length - (length > 0)),
                          "the log is cut off: %s should come next", what);
    }
    memset(scanner->notes, 0, sizeof scanner->notes);
    buffer_free(&scanner->position);
    scanner->last = scanner->offset;
    int64_t number = 0;
    const size_t size = parse_number(scanner, &number);
    if (size == 0) {
        return problem_at(problem, scanner_place(scanner),
                          "%s should be here, and this is not a whole number", what);
    }
    if (number < min || number > max) {
        return problem_at(problem, scanner_place(scanner), "%s must be from %d to %d",
                          what, min, max);
    }
    scanner->offset += size;
    *value = (int)number;
    return true;
}

bool scan_note(Scanner *scanner, NoteKind kind, Place *line)
{
    scan_gap(scanner);
    *line = scanner->notes[kind];
    return line->line != 0;
}

Place scanner_place(const Scanner *scanner)
{
    return text_file_place(scanner->file, scanner->last);
}

void scanner_disagree(Scanner *scanner, Place place, const char *format, ...)
{
    if (scanner->disagrees) {
        return;
    }
    Buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&cause, format, arguments);
    va_end(arguments);
    problem_at(&scanner->disagreement, place, "%s", buffer_text(&cause));
    scanner->disagrees = true;
    buffer_free(&cause);
}
