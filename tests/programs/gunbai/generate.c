#include "generate.h"

#include "common/buffer.h"
#include "common/random.h"

enum { FUNCTIONS = 3, GLOBALS = 4 }; /* function number n has n parameters */

typedef struct {
    Buffer text;
    Random random;
    bool has_short_names;
    int locals; /* in scope: v0, v1 and so on */
    bool in_function, in_loop;
} Writer;

static int below(Writer *writer, int n)
{
    const Roll roll = random_below((uint32_t)n, writer->random);
    writer->random = roll.next;
    return (int)roll.value;
}

static void add(Writer *writer, const char *text)
{
    buffer_add(&writer->text, text);
}

#define ADD_ONE_OF(writer, choices) \
    add(writer, (choices)[below(writer, sizeof(choices) / sizeof((choices)[0]))])

static void add_expression(Writer *writer, int depth);

static void add_place(Writer *writer, int depth)
{
    const int variable = below(writer, GLOBALS + writer->locals);
    buffer_printf(&writer->text, variable < GLOBALS ? "g%d" : "v%d",
                  variable < GLOBALS ? variable : variable - GLOBALS);
    for (int keys = depth > 0 ? below(writer, 5) - 1 : 0; keys > 0; keys--) {
        add(writer, "[");
        add_expression(writer, below(writer, depth));
        add(writer, "]");
    }
}

static void add_call(Writer *writer, int depth)
{
    static const struct {
        const char *name;
        int count;
    } CALLS[] = {{"f0", 0},
                 {"f1", 1},
                 {"f2", 2},
                 {"f1", 1},
                 {"gb_move", 1},
                 {"gb_random_value", 1},
                 {"gb_storage", 0},
                 {"gb_hexel_owner", 2},
                 {"gb_field_size", 0},
                 {"Array", 0}};
    const int which = below(writer, writer->has_short_names ? 10 : 9);
    buffer_printf(&writer->text, "%s(", CALLS[which].name);
    for (int i = 0; i < CALLS[which].count; i++) {
        add(writer, i == 0 ? "" : ", ");
        add_expression(writer, depth - 1);
    }
    add(writer, ")");
}

static void add_expression(Writer *writer, int depth)
{
    static const char *const NUMBERS[] = {"0", "0", "1", "1",
                                          "2", "3", "7", "2147483647"};
    static const char *const UNARY[] = {"-(", "+(", "$("};
    static const char *const BINARY[] = {"+", "+",  "-",  "-",  "*",  "&",  "|",  "<",
                                         ">", "<=", ">=", "==", "==", "!=", "!=", "+"};
    static const char *const DIVIDING[] = {"/",     "%",      "/ 3 +",
                                           "% 2 -", "/ -1 -", "% 5 *"};
    const int kind = below(writer, depth <= 0 ? 4 : 12);
    if (kind < 2) {
        ADD_ONE_OF(writer, NUMBERS);
    } else if (kind < 6) {
        add_place(writer, depth);
    } else if (kind < 7) {
        add_call(writer, depth);
    } else if (kind < 8) {
        ADD_ONE_OF(writer, UNARY);
        add_expression(writer, depth - 1);
        add(writer, ")");
    } else {
        add(writer, "(");
        add_expression(writer, depth - 1);
        if (below(writer, 12) == 0) {
            ADD_ONE_OF(writer, DIVIDING);
        } else {
            ADD_ONE_OF(writer, BINARY);
        }
        add_expression(writer, depth - 1);
        add(writer, below(writer, 12) == 0 ? ") / 2" : ")");
    }
}

static void add_line(Writer *writer, const char *start)
{
    add(writer, start);
    add_expression(writer, 3);
    add(writer, "\n");
}

static void add_statement(Writer *writer, int depth);

static void add_block(Writer *writer, int depth)
{
    const int locals = writer->locals;
    if (below(writer, 2) == 0) {
        buffer_printf(&writer->text, "local v%d v%d\n", locals, locals + 1);
        writer->locals += 2;
    }
    for (int count = below(writer, 4); count > 0; count--) {
        add_statement(writer, depth);
    }
    writer->locals = locals;
}

static void add_if(Writer *writer, int depth)
{
    add_line(writer, "if ");
    add_block(writer, depth);
    for (int count = below(writer, 3); count > 0; count--) {
        add_line(writer, "elif ");
        add_block(writer, depth);
    }
    if (below(writer, 2) == 0) {
        add(writer, "else\n");
        add_block(writer, depth);
    }
    add(writer, "endif\n");
}

static void add_while(Writer *writer, int depth)
{
    const bool in_loop = writer->in_loop;
    writer->in_loop = true;
    add_line(writer,
             below(writer, 2) == 0 ? "while " : "while gb_random_value(3) > 0 * ");
    add_block(writer, depth);
    add(writer, "endwhile\n");
    writer->in_loop = in_loop;
}

static void add_statement(Writer *writer, int depth)
{
    const int kind = below(writer, depth > 0 ? 12 : 9);
    if (kind == 0 && writer->in_loop) {
        add(writer, below(writer, 2) == 0 ? "break\n" : "continue\n");
    } else if (kind == 1 && writer->in_function) {
        add_line(writer, "return ");
    } else if (kind < 6) {
        add_place(writer, 3);
        add_line(writer, " = ");
    } else if (kind < 7) {
        add_call(writer, 3);
        add(writer, "\n");
    } else if (kind < 9) {
        add(writer, "print ");
        add_expression(writer, 2);
        add_line(writer, ", ' \\'', ");
    } else if (kind < 11) {
        add_if(writer, depth - 1);
    } else {
        add_while(writer, depth - 1);
    }
}

char *generate_script(uint64_t seed, bool has_short_names)
{
    Writer writer = {.random = random_stream(seed, 0),
                     .has_short_names = has_short_names};
    static const char *const HEADINGS[FUNCTIONS] = {"func f0()\n", "func f1(v0)\n",
                                                    "func f2(v0, v1)\n"};
    writer.in_function = true;
    for (writer.locals = 0; writer.locals < FUNCTIONS; writer.locals++) {
        add(&writer, HEADINGS[writer.locals]);
        add_block(&writer, 1);
        add(&writer, "endfunc\n");
    }
    writer.in_function = false;
    writer.locals = 0;
    add(&writer, "g3 = gb_storage()\n");
    for (int i = 0; i < 8; i++) {
        add_statement(&writer, 2);
    }
    add(&writer, "print g0, g1, g2, g3, g0 + 0, g1 + 0, g0 == g1\n");
    return buffer_release(&writer.text);
}
