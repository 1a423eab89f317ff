#include "gunbai/compile/line.h"

#include "gunbai/compile/expression.h"

/* Adds the program's strings, from `start` to their end, to the output. */
static void emit_say(Emitter *emitter, size_t start)
{
    const size_t length = emitter->program->strings.length - start;
    emit(emitter, OP_SAY, (int)start, (int)length, 0);
}

static void compile_print(Emitter *emitter, const Node *items)
{
    Buffer *strings = &emitter->program->strings;
    const int toil = emit(emitter, OP_TOIL, 0, 0, 0);
    emitter->is_free = true;
    for (const Node *item = items; item != NULL; item = item->next) {
        const size_t start = strings->length;
        if (item->token.kind == TOKEN_STRING) {
            string_add_meaning(strings, item->token);
            emit_say(emitter, start);
        } else {
            emit(emitter, OP_PRINT, emit_expression(emitter, item), 0, 0);
            emitter->free_slot = emitter->first_scratch;
        }
    }
    emitter->is_free = false;
    buffer_add(strings, "\n");
    emit_say(emitter, strings->length - 1);
    emitter->program->code[toil].a = emitter->program->code_count - toil;
}

static void compile_value(Compiler *compiler, const Statement *statement)
{
    Emitter *emitter = &compiler->emitter;
    const bool is_call =
        statement->value->kind == NODE_CALL && statement->first.kind == TOKEN_NAME;
    const bool is_answer = compiler->is_addition && compiler->depth == 0;
    if (!is_call && !is_answer) {
        parser_fail(emitter->parser, statement->first,
                    "this does nothing: a statement is an assignment or a call, or "
                    "begins with a keyword");
        suggest_keyword(emitter->parser, statement);
    }
    emitter_charge(emitter,
                   is_call ? emitter->program->dialect.call_statement_cost : 0);
    const int slot = emit_expression(emitter, statement->value);
    if (is_answer) {
        compiler->value = emitter_new_slot(emitter);
        emit_store(emitter, compiler->value, slot);
    }
}

static void dispatch(Compiler *compiler, const Statement *statement, bool is_first)
{
    switch (statement->kind) {
    case TOKEN_ASSIGN:
        emitter_charge(&compiler->emitter, 1);
        emit_assignment(&compiler->emitter, statement->target, statement->value);
        break;
    case TOKEN_IF:
        compile_opening(compiler, statement, 1);
        break;
    case TOKEN_WHILE:
        compile_opening(compiler, statement,
                        compiler->emitter.program->dialect.test_cost);
        break;
    case TOKEN_ELIF:
    case TOKEN_ELSE:
        compile_branch(compiler, statement);
        break;
    case TOKEN_ENDIF:
        compile_closing(compiler, statement->first, TOKEN_IF);
        break;
    case TOKEN_ENDWHILE:
        compile_closing(compiler, statement->first, TOKEN_WHILE);
        break;
    case TOKEN_BREAK:
    case TOKEN_CONTINUE:
        compile_escape(compiler, statement->first);
        break;
    case TOKEN_FUNC:
        compile_func(compiler, statement);
        break;
    case TOKEN_ENDFUNC:
        compile_endfunc(compiler, statement->first);
        break;
    case TOKEN_RETURN:
        compile_return(compiler, statement);
        break;
    case TOKEN_LOCAL:
        compile_local(compiler, statement, is_first);
        break;
    case TOKEN_PRINT:
        compile_print(&compiler->emitter, statement->value);
        break;
    default:
        compile_value(compiler, statement);
        break;
    }
}

void compile_statement(Compiler *compiler, const Statement *statement)
{
    if (statement->kind == TOKEN_NEWLINE) {
        return;
    }
    const bool is_first = compiler->may_declare;
    compiler->may_declare = false;
    compiler->value = NONE;
    compiler->has_left_functions |=
        compiler->depth == 0 && statement->kind != TOKEN_FUNC;
    compiler->emitter.origin.starts_statement = true;
    dispatch(compiler, statement, is_first);
    compiler->emitter.free_slot = compiler->emitter.first_scratch;
}

void compile_end(Compiler *compiler)
{
    Emitter *emitter = &compiler->emitter;
    require_blocks_ended(compiler);
    const int zero = program_number(emitter->program, 0);
    emitter->origin.starts_statement = false;
    emit(emitter, OP_HALT, compiler->value == NONE ? zero : compiler->value, 0, 0);
}
