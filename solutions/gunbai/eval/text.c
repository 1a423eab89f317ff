#include "gunbai/eval/text.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/memory.h"
#include "gunbai/data/table.h"

typedef struct {
    Buffer *out;
    Arena *arena;
    size_t limit;
    TableId open[MOST_PRINTED_DEPTH]; /* the tables that we are inside */
    int depth;
} Printer;

static int compare_keys(const void *one, const void *other)
{
    const int32_t a = *(const int32_t *)one;
    const int32_t b = *(const int32_t *)other;
    return (a > b) - (a < b);
}

static bool may_enter(const Printer *printer, TableId table)
{
    for (int i = 0; i < printer->depth; i++) {
        if (printer->open[i] == table) {
            return false;
        }
    }
    return printer->depth < MOST_PRINTED_DEPTH;
}

static void add_value(Printer *printer, Value value);

static void add_table(Printer *printer, TableId table)
{
    const size_t count = table_count(printer->arena, table);
    int32_t *keys = memory_new(count + 1, sizeof(int32_t));
    table_keys(printer->arena, table, keys);
    qsort(keys, count, sizeof(int32_t), compare_keys);

    printer->open[printer->depth++] = table;
    buffer_add(printer->out, "{ ");
    for (size_t i = 0; i < count && printer->out->length < printer->limit; i++) {
        buffer_printf(printer->out, "%s%" PRId32 ": ", i == 0 ? "" : ", ", keys[i]);
        add_value(printer, *table_at(printer->arena, table, keys[i]));
    }
    buffer_add(printer->out, printer->out->length < printer->limit ? "}" : "");
    printer->depth--;
    free(keys);
}

static void add_value(Printer *printer, Value value)
{
    const TableId table = value_table(value);
    if (table == NO_TABLE) {
        buffer_printf(printer->out, "%" PRId32, value_number(value));
    } else if (may_enter(printer, table)) {
        add_table(printer, table);
    } else {
        buffer_add(printer->out, "{...}");
    }
}

void text_add_value(Buffer *out, Arena *arena, Value value, size_t limit)
{
    Printer printer = {.out = out, .arena = arena, .limit = limit};
    add_value(&printer, value);
}
