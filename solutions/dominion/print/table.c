#include "dominion/print/table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/escape.h"
#include "common/memory.h"
#include "common/utf8.h"

void add_grouped(Buffer *out, long long count)
{
    if (count < 1000) {
        buffer_printf(out, "%lld", count);
    } else {
        add_grouped(out, count / 1000);
        buffer_printf(out, ",%03lld", count % 1000);
    }
}

void table_add(Table *table, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    Buffer cell = {0};
    buffer_add(&cell, "");
    utf8_add_visible(&cell, buffer_text(&text), text.length);
    buffer_free(&text);
    table->cells = memory_resize(table->cells, table->count + 1, sizeof *table->cells);
    table->cells[table->count++] = buffer_release(&cell);
}

void table_add_count(Table *table, long long count)
{
    Buffer text = {0};
    add_grouped(&text, count);
    table_add(table, "%s", buffer_text(&text));
    buffer_free(&text);
}

void table_add_number(Table *table, double number, bool is_share)
{
    if (isnan(number)) {
        table_add(table, "-");
    } else {
        table_add(table, is_share ? "%.2f%%" : "%.3f",
                  is_share ? 100 * number : number);
    }
}

void table_add_interval(Table *table, Estimate estimate, bool is_share)
{
    const double scale = is_share ? 100 : 1;
    if (isnan(estimate.ci95[0])) {
        table_add(table, "-");
    } else {
        table_add(table, is_share ? "%.2f to %.2f" : "%.3f to %.3f",
                  scale * estimate.ci95[0], scale * estimate.ci95[1]);
    }
}

void table_add_heading(Table *table, const char *cells)
{
    while (true) {
        const size_t length = strcspn(cells, "|");
        table_add(table, "%.*s", (int)length, cells);
        if (cells[length] == '\0') {
            return;
        }
        cells += length + 1;
    }
}

static void table_free(Table *table)
{
    for (size_t i = 0; i < table->count; i++) {
        free(table->cells[i]);
    }
    free(table->cells);
    *table = (Table){0};
}

void table_write_text(Buffer *out, Table *table)
{
    const size_t columns = (size_t)table->columns;
    int widths[MOST_COLUMNS] = {0};
    for (size_t i = 0; i < table->count; i++) {
        const int width = utf8_width(table->cells[i]);
        widths[i % columns] = width > widths[i % columns] ? width : widths[i % columns];
    }
    int owed = 0; /* spaces are written only once something follows them */
    for (size_t i = 0; i < table->count; i++) {
        const int spare = widths[i % columns] - utf8_width(table->cells[i]);
        const bool is_text = (int)(i % columns) < table->text_columns;
        owed += is_text ? 0 : spare;
        if (table->cells[i][0] != '\0') {
            buffer_printf(out, "%*s%s", owed, "", table->cells[i]);
            owed = 0;
        }
        owed += 2 + (is_text ? spare : 0);
        if (i % columns == columns - 1) {
            buffer_add(out, "\n");
            owed = 0;
        }
    }
    table_free(table);
}

void table_write_html(Buffer *out, Table *table)
{
    const size_t columns = (size_t)table->columns;
    buffer_add(out, "<div class=\"wide\" tabindex=\"0\"><table>\n");
    for (size_t i = 0; i < table->count; i++) {
        const char *tag = i < columns ? "th" : "td";
        buffer_printf(out, "%s<%s%s>", i % columns == 0 ? "<tr>" : "", tag,
                      (int)(i % columns) < table->text_columns ? " class=\"text\""
                                                               : "");
        escape_html(out, table->cells[i]);
        buffer_printf(out, "</%s>%s", tag, i % columns == columns - 1 ? "</tr>\n" : "");
    }
    buffer_add(out, "</table></div>\n");
    table_free(table);
}
