#include "class/sheet.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "check/files.h"
#include "check/source.h"
#include "check/words.h"
#include "common/memory.h"
#include "common/text_file.h"

enum { SHEET_LIMIT = 16 << 20, MOST_ROWS = 50000, MOST_COLUMNS = 2000 };

static const char SEPARATORS[] = "\t;,";

/* The one that is on the most lines, outside quotes. Of equals a comma comes last,
   since with semicolons it stands bare in "Doe, Jane" and "100,00". */
static char find_separator(const char *text)
{
    char best = ',';
    int most = 0;
    for (const char *separator = SEPARATORS; *separator != '\0'; separator++) {
        int lines = 0;
        bool quoted = false;
        bool counted = false;
        for (const char *at = text; *at != '\0'; at++) {
            quoted = quoted != (*at == '"');
            lines += !quoted && !counted && *at == *separator;
            counted = quoted ? counted : *at != '\n' && (counted || *at == *separator);
        }
        if (lines > most) {
            most = lines;
            best = *separator;
        }
    }
    return best;
}

static void add_trimmed(List *row, const char *cell)
{
    size_t length = strlen(cell);
    for (size_t space = 0; (space = text_file_space_size(cell, length)) > 0;) {
        cell += space;
        length -= space;
    }
    size_t end = 0;
    for (size_t at = 0; at < length;) {
        const size_t space = text_file_space_size(cell + at, length - at);
        at += space > 0 ? space : 1;
        end = space > 0 ? end : at;
    }
    list_addf(row, "%.*s", (int)end, cell);
}

/* Adds the cell at `at`, and returns its end; or NULL if its quote is never closed. */
static const char *read_cell(const char *at, char separator, List *row)
{
    Buffer cell = {0};
    at += strspn(at, " ");
    bool quoted = *at == '"';
    for (at += quoted; *at != '\0' && (quoted || (*at != separator && *at != '\n'));
         at++) {
        if (quoted && *at == '"' && at[1] != '"') {
            quoted = false;
        } else {
            buffer_add_bytes(&cell, at, 1);
            at += quoted && *at == '"';
        }
    }
    add_trimmed(row, buffer_text(&cell));
    buffer_free(&cell);
    return quoted ? NULL : at;
}

/* Takes over `row`. */
static void add_row(Sheet *sheet, List row)
{
    bool is_empty = true;
    for (int i = 0; i < row.count; i++) {
        is_empty = is_empty && *row.items[i] == '\0';
    }
    if (is_empty) {
        list_free(&row);
        return;
    }
    sheet->rows = memory_grow(sheet->rows, (size_t)sheet->count, sizeof(List));
    sheet->rows[sheet->count++] = row;
}

static Place place_of(const char *name, const char *text, const char *cell)
{
    Place place = {.file = name, .line = 1, .text = text};
    for (const char *at = text; at < cell; at++) {
        if (*at == '\n') {
            place.line++;
            place.text = at + 1;
        }
    }
    place.length = strcspn(place.text, "\n");
    place.offset = (size_t)(cell - place.text);
    return place;
}

bool sheet_parse(Sheet *sheet, const char *name, const char *text, Problem *problem)
{
    *sheet = (Sheet){0};
    const bool is_told =
        starts_with(text, "sep=") && text[4] != '\0' && text[5] == '\n';
    const char separator = (char)(is_told ? text[4] : find_separator(text));
    List row = {0};
    for (const char *at = is_told ? text + strlen("sep=;\n") : text;; at++) {
        const char *end = read_cell(at, separator, &row);
        const bool is_wide = row.count > MOST_COLUMNS;
        if (end != NULL && *end != separator) {
            add_row(sheet, row);
            row = (List){0};
        }
        const char *fault = end == NULL ? "this quotation mark is never closed"
                            : is_wide   ? "a list may have 2,000 columns at most"
                            : sheet->count > MOST_ROWS
                                ? "a list may have 50,000 rows at most"
                                : NULL;
        if (fault != NULL) {
            list_free(&row);
            return problem_at(problem, place_of(name, text, at), "%s", fault);
        }
        if (*end == '\0') {
            return sheet->count > 0 || problem_set(problem, "%s is empty", name);
        }
        at = end;
    }
}

bool sheet_read(Sheet *sheet, const char *path, Problem *problem)
{
    *sheet = (Sheet){0};
    Buffer bytes = {0};
    Buffer text = {0};
    bool ok = file_read(path, SHEET_LIMIT, &bytes) ||
              (errno == EFBIG
                   ? problem_set(problem, "%s is larger than the limit of 16 MiB", path)
                   : problem_set_errno(problem, "cannot read %s", path));
    if (ok) {
        source_decode(&bytes, &text);
    }
    ok = ok && (strlen(buffer_text(&text)) == text.length ||
                problem_set(problem, "%s is not text; in Excel, save it as CSV", path));
    ok = ok && sheet_parse(sheet, path, buffer_text(&text), problem);
    buffer_free(&text);
    buffer_free(&bytes);
    return ok;
}

const char *sheet_cell(const Sheet *sheet, int row, int column)
{
    const bool is_there = row >= 0 && row < sheet->count && column >= 0 &&
                          column < sheet->rows[row].count;
    return is_there ? sheet->rows[row].items[column] : "";
}

int sheet_column(const Sheet *sheet, int row, const char *heading)
{
    for (int i = 0; row >= 0 && i < sheet->rows[row].count; i++) {
        if (strcasecmp(sheet->rows[row].items[i], heading) == 0) {
            return i;
        }
    }
    return -1;
}

void sheet_free(Sheet *sheet)
{
    for (int i = 0; i < sheet->count; i++) {
        list_free(&sheet->rows[i]);
    }
    free(sheet->rows);
    *sheet = (Sheet){0};
}
