#include "reference.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "gunbai/eval/text.h"
#include "walker.h"

enum { TREE_BYTES = 4 * 1024 * 1024 };

static void print(Walker *walker, const Node *items)
{
    Buffer *output = &walker->machine->output;
    for (const Node *item = items; item != NULL && running(walker); item = item->next) {
        if (item->token.kind == TOKEN_STRING) {
            string_add_meaning(output, item->token);
            continue;
        }
        walker->is_free = true;
        const Value value = evaluate(walker, item);
        walker->is_free = false;
        if (running(walker)) {
            text_add_value(output, walker->machine->arena, value, MOST_OUTPUT);
        }
    }
    buffer_add(output, running(walker) ? "\n" : "");
}

static bool ends_block(TokenKind kind)
{
    return kind == TOKEN_ELIF || kind == TOKEN_ELSE || kind == TOKEN_ENDIF ||
           kind == TOKEN_ENDWHILE || kind == TOKEN_ENDFUNC;
}

static int last_line_of(const Walker *walker, int line);

/* The line that ends the block under `line`. */
static int block_end(const Walker *walker, int line)
{
    do {
        line++;
        if (ends_block(walker->lines[line].kind)) {
            return line;
        }
        line = last_line_of(walker, line);
    } while (true);
}

static int last_line_of(const Walker *walker, int line)
{
    TokenKind kind = walker->lines[line].kind;
    while (kind == TOKEN_IF || kind == TOKEN_WHILE || kind == TOKEN_FUNC ||
           kind == TOKEN_ELIF || kind == TOKEN_ELSE) {
        line = block_end(walker, line);
        kind = walker->lines[line].kind;
    }
    return line;
}

static bool test(Walker *walker, int line, int cost)
{
    charge(walker, cost);
    return value_number(evaluate(walker, walker->lines[line].value)) != 0 &&
           running(walker);
}

static Flow run_if(Walker *walker, int line)
{
    for (int cost = 1; walker->lines[line].kind != TOKEN_ENDIF;
         cost = walker->dialect->test_cost) {
        if (walker->lines[line].kind == TOKEN_ELSE || test(walker, line, cost)) {
            return run_block(walker, line + 1);
        }
        line = block_end(walker, line);
    }
    return FLOW_ON;
}

static Flow run_while(Walker *walker, int line)
{
    while (test(walker, line, walker->dialect->test_cost)) {
        const Flow flow = run_block(walker, line + 1);
        if (flow == FLOW_BREAK || flow == FLOW_RETURN) {
            return flow == FLOW_RETURN ? flow : FLOW_ON;
        }
        checkpoint(walker);
    }
    return FLOW_ON;
}

static Flow run_statement(Walker *walker, int line)
{
    const Statement *statement = &walker->lines[line];
    switch (statement->kind) {
    case TOKEN_IF:
        return run_if(walker, line);
    case TOKEN_WHILE:
        return run_while(walker, line);
    case TOKEN_BREAK:
    case TOKEN_CONTINUE:
        charge(walker, 1);
        return statement->kind == TOKEN_BREAK ? FLOW_BREAK : FLOW_CONTINUE;
    case TOKEN_RETURN:
        walker->returned = evaluate(walker, statement->value);
        return FLOW_RETURN;
    case TOKEN_LOCAL:
        for (const Node *name = statement->value; name != NULL; name = name->next) {
            declare(walker, name->token.text, value_of(0));
        }
        return FLOW_ON;
    case TOKEN_PRINT:
        print(walker, statement->value);
        return FLOW_ON;
    case TOKEN_ASSIGN:
        assign(walker, statement);
        return FLOW_ON;
    case TOKEN_NAME:
        charge(walker, walker->dialect->call_statement_cost);
        evaluate(walker, statement->value);
        return FLOW_ON;
    default:
        return FLOW_ON;
    }
}

Flow run_block(Walker *walker, int line)
{
    const int local_count = walker->local_count;
    Flow flow = FLOW_ON;
    while (flow == FLOW_ON && running(walker) && line < walker->line_count &&
           !ends_block(walker->lines[line].kind)) {
        flow = run_statement(walker, line);
        line = last_line_of(walker, line) + 1;
    }
    walker->local_count = local_count;
    return flow;
}

Status reference_run(const char *script, Machine *machine)
{
    Walker *walker = memory_new(1, sizeof(Walker));
    walker->machine = machine;
    walker->dialect = &machine->program->dialect;
    Problem problem;
    TextFile file;
    text_file_from(&file, "script", script, strlen(script), &problem);
    Arena trees = arena_new(TREE_BYTES);
    Parser parser = parser_new(&file, &trees, &problem);
    while (!parser_sees(&parser, TOKEN_END)) {
        assert(walker->line_count < MOST_LINES);
        statement_parse(&parser, walker->dialect->has_short_names,
                        &walker->lines[walker->line_count++]);
    }
    assert(!parser.has_failed);
    run_block(walker, 0);
    const Status status = running(walker) ? STATUS_FINISHED : walker->status;
    arena_free(&trees);
    text_file_free(&file);
    free(walker);
    return status;
}
