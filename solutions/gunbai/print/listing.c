#include "gunbai/print/listing.h"

#include <stdlib.h>

#include "gunbai/data/grow.h"
#include "gunbai/print/visible.h"

Listing listing_new(const TextFile *file)
{
    Listing listing = {.lines = grow_by_one(NULL, 0, sizeof(Slice))};
    for (Place line = {0}; text_file_next_line(file, &line);) {
        listing.count++;
        listing.lines = grow_by_one(listing.lines, listing.count, sizeof(Slice));
        listing.lines[listing.count] = (Slice){line.text, line.length};
    }
    return listing;
}

void listing_free(Listing *listing)
{
    free(listing->lines);
}

Slice listing_line(const Listing *listing, int line)
{
    return line >= 1 && line <= listing->count ? listing->lines[line] : slice_of("");
}

/* Names the globals and numbers among an instruction's operands, and what it calls. */
static void add_names(Buffer *out, const Program *program, Instruction instruction)
{
    const int32_t operands[] = {instruction.a, instruction.b, instruction.c};
    const char *letters = operation_operands(instruction.operation);
    if (instruction.operation == OP_CALL) {
        buffer_printf(out, "  %s()", program->functions[instruction.b].symbol->name);
    } else if (instruction.operation == OP_BUILTIN) {
        const Builtin *builtin = &program->dialect.builtins[instruction.b];
        buffer_printf(out, "  %s()",
                      builtin->name != NULL ? builtin->name : builtin->short_name);
    }
    for (int i = 0; letters[i] != '\0'; i++) {
        if ((letters[i] == 'r' || letters[i] == 'w') && operands[i] < 0) {
            buffer_printf(out, "  s%d is %s", (int)operands[i],
                          program->shared[-1 - operands[i]].symbol->name);
        }
    }
}

void listing_print_code(FILE *out, const Listing *listing, const Program *program)
{
    for (int at = 0; at < program->code_count; at++) {
        const int line = program->origins[at].line;
        if (line > 0 && (at == 0 || line != program->origins[at - 1].line)) {
            print_visible_slice(out, listing_line(listing, line));
            fputs("\n", out);
        }
        Buffer text = {0};
        Buffer names = {0};
        instruction_show(&text, program->code[at]);
        add_names(&names, program, program->code[at]);
        fprintf(out, "%8d  %-*s%s\n", at, names.length == 0 ? 0 : 32,
                buffer_text(&text), buffer_text(&names));
        buffer_free(&text);
        buffer_free(&names);
    }
}
