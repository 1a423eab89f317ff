#include "gunbai/compile/blocks.h"

#include "gunbai/compile/expression.h"
#include "gunbai/data/grow.h"

static int here(const Compiler *compiler)
{
    return compiler->emitter.program->code_count;
}

static Parser *parser_of(const Compiler *compiler)
{
    return compiler->emitter.parser;
}

static const char *closer_of(const Block *block)
{
    const TokenKind kind = block->opener.kind;
    return kind == TOKEN_IF ? "endif" : kind == TOKEN_WHILE ? "endwhile" : "endfunc";
}

/* Points a chain of jumps at the next instruction. */
static void land_here(Compiler *compiler, int jump)
{
    while (jump != NONE) {
        Instruction *instruction = &compiler->emitter.program->code[jump];
        jump = instruction->a;
        instruction->a = here(compiler);
    }
}

static Block *open_block(Compiler *compiler, Token opener)
{
    if (compiler->depth == MOST_NESTING) {
        parser_fail(parser_of(compiler), opener, "blocks may be nested only %d deep",
                    MOST_NESTING);
        return NULL;
    }
    Block *block = &compiler->blocks[compiler->depth++];
    *block = (Block){
        .opener = opener,
        .line = compiler->emitter.origin.line,
        .top = here(compiler),
        .skip = NONE,
        .exits = NONE,
        .first_slot = compiler->emitter.first_scratch,
        .first_local = compiler->emitter.program->local_count,
    };
    compiler->may_declare = true;
    return block;
}

/* The innermost block, which `word` needs to have been opened by `opener`. */
static Block *innermost(Compiler *compiler, Token word, TokenKind opener)
{
    const char *spelling = token_spelling(word.kind);
    if (compiler->depth == 0) {
        parser_fail(parser_of(compiler), word, "this \"%s\" has no \"%s\" before it",
                    spelling, token_spelling(opener));
        return NULL;
    }
    Block *block = &compiler->blocks[compiler->depth - 1];
    if (block->opener.kind != opener) {
        parser_fail(parser_of(compiler), word,
                    "expected \"%s\" for the \"%s\" of line %d, but found \"%s\"",
                    closer_of(block), token_spelling(block->opener.kind), block->line,
                    spelling);
        return NULL;
    }
    return block;
}

static void declare(Compiler *compiler, Token name)
{
    Emitter *emitter = &compiler->emitter;
    Program *program = emitter->program;
    Symbol *symbol = variable_symbol(emitter, name);
    if (symbol->local != NONE) {
        parser_fail(emitter->parser, name, "\"%s\" is a local or a parameter already",
                    symbol->name);
    } else if (++compiler->local_count > MOST_LOCALS) {
        parser_fail(emitter->parser, name, "only %d locals may exist at once",
                    MOST_LOCALS);
    }
    symbol->local = emitter_new_slot(emitter);
    emitter->first_scratch = emitter->free_slot;
    program->locals = grow_by_one(program->locals, program->local_count, sizeof(Local));
    program->locals[program->local_count++] = (Local){
        .symbol = symbol, .slot = symbol->local, .from = here(compiler), .to = NONE};
}

/* A block's own locals come first in its part of the list; those after have ended. */
static void end_scope(Compiler *compiler, Block *block)
{
    Program *program = compiler->emitter.program;
    for (int i = block->first_local;
         i < program->local_count && program->locals[i].to == NONE; i++) {
        program->locals[i].to = here(compiler);
        program->locals[i].symbol->local = NONE;
        compiler->local_count--;
    }
    block->first_local = program->local_count;
    compiler->emitter.first_scratch = block->first_slot;
    compiler->emitter.free_slot = block->first_slot;
}

void compile_local(Compiler *compiler, const Statement *statement, bool is_first)
{
    Emitter *emitter = &compiler->emitter;
    if (!is_first) {
        parser_fail(emitter->parser, statement->first,
                    "\"local\" must be the first line of a function or a block");
    }
    int count = 0;
    for (const Node *name = statement->value; name != NULL; name = name->next) {
        count++;
    }
    emitter->origin.starts_statement = false; /* there is nothing to see */
    if (toil_for_slots(count) > 0) {
        emit(emitter, OP_TOIL, toil_for_slots(count), 0, 0);
    }
    emit(emitter, OP_CLEAR, emitter->free_slot, count, 0);
    for (const Node *name = statement->value; name != NULL; name = name->next) {
        declare(compiler, name->token);
    }
}

static int compile_test(Compiler *compiler, const Node *condition, int cost)
{
    emitter_charge(&compiler->emitter, cost);
    return emit_unless(&compiler->emitter,
                       emit_expression(&compiler->emitter, condition));
}

void compile_opening(Compiler *compiler, const Statement *statement, int cost)
{
    Block *block = open_block(compiler, statement->first);
    if (block != NULL) {
        block->skip = compile_test(compiler, statement->value, cost);
    }
}

void compile_branch(Compiler *compiler, const Statement *statement)
{
    Emitter *emitter = &compiler->emitter;
    Block *block = innermost(compiler, statement->first, TOKEN_IF);
    if (block == NULL) {
        return;
    }
    if (block->has_else) {
        parser_fail(emitter->parser, statement->first,
                    "the \"if\" of line %d has had its \"else\"", block->line);
    }
    emitter->origin.starts_statement = false;
    block->exits = emit(emitter, OP_JUMP, block->exits, 0, 0);
    end_scope(compiler, block);
    land_here(compiler, block->skip);
    emitter->origin.starts_statement = true;
    block->has_else = statement->kind == TOKEN_ELSE;
    block->skip = block->has_else ? NONE
                                  : compile_test(compiler, statement->value,
                                                 emitter->program->dialect.test_cost);
    compiler->may_declare = true;
}

void compile_closing(Compiler *compiler, Token word, TokenKind opener)
{
    Block *block = innermost(compiler, word, opener);
    if (block == NULL) {
        return;
    }
    if (opener == TOKEN_WHILE) {
        emit(&compiler->emitter, OP_LOOP, block->top, 0, 0);
    }
    end_scope(compiler, block);
    land_here(compiler, block->skip);
    land_here(compiler, block->exits);
    compiler->depth--;
}

void compile_escape(Compiler *compiler, Token word)
{
    for (int depth = compiler->depth - 1; depth >= 0; depth--) {
        Block *loop = &compiler->blocks[depth];
        if (loop->opener.kind == TOKEN_WHILE) {
            emitter_charge(&compiler->emitter, 1);
            if (word.kind == TOKEN_BREAK) {
                loop->exits = emit(&compiler->emitter, OP_JUMP, loop->exits, 0, 0);
            } else {
                emit(&compiler->emitter, OP_LOOP, loop->top, 0, 0);
            }
            return;
        }
    }
    parser_fail(parser_of(compiler), word, "\"%s\" must be inside a loop",
                token_spelling(word.kind));
}

/* The functions were all declared, in order, before any line was compiled. */
void compile_func(Compiler *compiler, const Statement *statement)
{
    Emitter *emitter = &compiler->emitter;
    Program *program = emitter->program;
    if (compiler->depth > 0) {
        const Block *block = &compiler->blocks[compiler->depth - 1];
        parser_fail(emitter->parser, statement->first,
                    "the \"%s\" of line %d needs its \"%s\" before another function",
                    token_spelling(block->opener.kind), block->line, closer_of(block));
        return;
    }
    if (compiler->has_left_functions) {
        parser_fail(emitter->parser, statement->first,
                    "functions must come before all other statements");
        return;
    }
    const int index = compiler->next_function++;
    Function *function = &program->functions[index];
    open_block(compiler, statement->first)->top = index;
    function->first_slot = emitter->free_slot;
    emitter->origin.starts_statement = false;
    function->entry = emit(emitter, OP_TOIL, 0, 0, 0); /* see compile_endfunc */
    for (const Node *name = statement->value; name != NULL; name = name->next) {
        declare(compiler, name->token);
    }
}

void compile_endfunc(Compiler *compiler, Token word)
{
    Emitter *emitter = &compiler->emitter;
    Program *program = emitter->program;
    Block *block = innermost(compiler, word, TOKEN_FUNC);
    if (block == NULL) {
        return;
    }
    emit(emitter, OP_RETURN, program_number(program, 0), 0, 0);
    end_scope(compiler, block);
    compiler->depth--;

    Function *function = &program->functions[block->top];
    function->end = program->entry = here(compiler);
    function->slot_count = program->slot_count - function->first_slot;
    emitter->first_scratch = emitter->free_slot = program->slot_count;
    /* A call saves all of these slots. If they are few, it can skip the TOIL. */
    program->code[function->entry].a = toil_for_slots(function->slot_count);
    function->entry += program->code[function->entry].a == 0;
}

void compile_return(Compiler *compiler, const Statement *statement)
{
    Emitter *emitter = &compiler->emitter;
    if (compiler->depth == 0 || compiler->blocks[0].opener.kind != TOKEN_FUNC) {
        parser_fail(emitter->parser, statement->first,
                    "\"return\" must be inside a function");
    }
    emit(emitter, OP_RETURN, emit_expression(emitter, statement->value), 0, 0);
}

void require_blocks_ended(Compiler *compiler)
{
    if (compiler->depth > 0) {
        const Block *block = &compiler->blocks[compiler->depth - 1];
        parser_fail(parser_of(compiler), block->opener, "this \"%s\" has no \"%s\"",
                    token_spelling(block->opener.kind), closer_of(block));
    }
}
