#include "gunbai/compile/compile.h"

#include <stdlib.h>
#include <string.h>

#include "gunbai/compile/line.h"
#include "gunbai/data/grow.h"
#include "gunbai/read/scan.h"

enum { MOST_NODES = 200000, BYTES_PER_NODE = 80 }; /* for one line */
_Static_assert(sizeof(Node) <= BYTES_PER_NODE && BYTES_PER_NODE % ARENA_ALIGNMENT == 0,
               "a node's room must hold it");

/* Fails unless `name` may be given to a function with so many parameters. Functions
   before `first_new` belong to earlier additions, and may be replaced. */
static bool may_define(const Compiler *compiler, Token name, const Symbol *symbol,
                       int parameter_count, int first_new)
{
    const Program *program = compiler->emitter.program;
    Parser *parser = compiler->emitter.parser;
    const bool is_alert =
        program->dialect.has_short_names && slice_is(name.text, "alert");
    if (symbol->builtin != NONE || is_alert) {
        return parser_fail(parser, name, "\"%s\" is built in", symbol->name);
    }
    if (slice_starts_with(name.text, "gb_")) {
        return parser_fail(parser, name,
                           "a function's name may not start with \"gb_\"");
    }
    if (parameter_count > MOST_PARAMETERS) {
        return parser_fail(parser, name, "a function may have only %d parameters",
                           MOST_PARAMETERS);
    }
    if (symbol->function == NONE) {
        return true;
    }
    const Function *old = &program->functions[symbol->function];
    if (symbol->function >= first_new) {
        return parser_fail(parser, name, "\"%s\" was defined already, on line %d",
                           symbol->name, old->line);
    }
    return old->parameter_count == parameter_count ||
           parser_fail(parser, name, "\"%s\" must keep its number of parameters, %d",
                       symbol->name, old->parameter_count);
}

static void declare_function(Compiler *compiler, const Statement *heading, int line,
                             int first_new)
{
    Program *program = compiler->emitter.program;
    const Token name = heading->target->token;
    Function function = {.symbol = symbols_intern(&program->symbols, name.text),
                         .line = line};
    for (const Node *parameter = heading->value; parameter != NULL;
         parameter = parameter->next) {
        function.parameter_count++;
    }
    if (may_define(compiler, name, function.symbol, function.parameter_count,
                   first_new)) {
        const int index = program->function_count++;
        program->functions = grow_by_one(program->functions, index, sizeof(Function));
        program->functions[index] = function;
        function.symbol->function = index;
    }
}

/* A function may be called above its definition, so we first read every heading. */
static void declare_functions(Compiler *compiler)
{
    Parser *parser = compiler->emitter.parser;
    const Parser start = *parser;
    const int first_new = compiler->emitter.program->function_count;
    for (Place line = {0};
         !parser->has_failed && text_file_next_line(start.file, &line);) {
        const Slice text = {line.text, line.length};
        Statement heading;
        if (scan_first(text).kind == TOKEN_FUNC) {
            parser->rest = text;
            parser_take(parser);
            if (statement_parse(parser, false, &heading)) {
                declare_function(compiler, &heading, (int)line.line, first_new);
            }
            arena_rewind(parser->arena, 0);
        }
    }
    if (!parser->has_failed) {
        *parser = start;
    }
}

static bool compile_file(Compiler *compiler, const TextFile *file, Problem *problem)
{
    Emitter *emitter = &compiler->emitter;
    Program *program = emitter->program;
    const size_t nodes = file->length < MOST_NODES ? file->length + 1 : MOST_NODES;
    Arena trees = arena_new(nodes * BYTES_PER_NODE);
    Parser parser = parser_new(file, &trees, problem);
    emitter->parser = &parser;
    emitter->first_scratch = emitter->free_slot = program->slot_count;
    program->entry = program->code_count;
    compiler->value = NONE;
    compiler->next_function = program->function_count;

    declare_functions(compiler);
    while (!parser_sees(&parser, TOKEN_END)) {
        Statement statement;
        emitter->origin.line++;
        if (statement_parse(&parser, program->dialect.has_short_names, &statement)) {
            compile_statement(compiler, &statement);
        }
        arena_rewind(&trees, 0);
    }
    compile_end(compiler);
    emitter->parser = NULL;
    arena_free(&trees);
    return !parser.has_failed;
}

Program *compile_script(const TextFile *file, Dialect dialect, Problem *problem)
{
    Program *program = program_new(dialect);
    Compiler compiler = {.emitter.program = program};
    if (!compile_file(&compiler, file, problem)) {
        program_free(program);
        return NULL;
    }
    return program;
}

Program *compile_string(const char *name, const char *text, Dialect dialect,
                        Problem *problem)
{
    TextFile file;
    if (!text_file_from(&file, name, text, strlen(text), problem)) {
        return NULL;
    }
    Program *program = compile_script(&file, dialect, problem);
    text_file_free(&file);
    return program;
}

/* Puts in scope the locals that exist at instruction `at`, and no others. */
static void set_scope(Program *program, int at)
{
    for (int i = 0; i < program->local_count; i++) {
        program->locals[i].symbol->local = NONE;
    }
    for (int i = 0; i < program->local_count; i++) {
        const Local *local = &program->locals[i];
        if (local->from <= at && at < local->to) {
            local->symbol->local = local->slot;
        }
    }
}

/* Calls that were compiled earlier go to the newest function of their name. */
static void replace_functions(Program *program)
{
    for (int i = 0; i < program->function_count; i++) {
        program->functions[i] =
            program->functions[program->functions[i].symbol->function];
    }
}

bool compile_addition(Program *program, const char *text, int within,
                      Addition *addition, Problem *problem)
{
    TextFile file;
    if (!text_file_from(&file, "input", text, strlen(text), problem)) {
        return false;
    }
    const Program before = *program;
    Compiler compiler = {.emitter.program = program, .is_addition = true};
    set_scope(program, within);
    const bool ok = compile_file(&compiler, &file, problem);
    set_scope(program, NONE);
    if (ok) {
        replace_functions(program);
    } else {
        program_undo(program, &before);
    }
    *addition =
        (Addition){.entry = program->entry, .has_value = compiler.value != NONE};
    program->entry = before.entry;
    text_file_free(&file);
    return ok;
}
