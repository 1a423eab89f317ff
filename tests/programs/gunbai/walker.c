#include "walker.h"

#include <assert.h>
#include <string.h>

#include "gunbai/data/table.h"

/* A variable, or else a key of a table. */
typedef struct {
    Value *variable;
    TableId table;
    int32_t key;
} Spot;

bool running(const Walker *walker)
{
    return walker->status == STATUS_RUNNING;
}

bool charge(Walker *walker, int cost)
{
    if (running(walker) && !walker->is_free) {
        if (walker->dialect->tests_every_charge &&
            walker->machine->cost + cost > walker->dialect->limit) {
            walker->status = STATUS_OVER_BUDGET;
        } else {
            walker->machine->cost += cost;
        }
    }
    return running(walker);
}

bool checkpoint(Walker *walker)
{
    const int64_t limit = walker->dialect->limit;
    if (running(walker) &&
        (walker->machine->cost > limit || ++walker->checkpoints > 10 * limit)) {
        walker->status = STATUS_OVER_BUDGET;
    }
    return running(walker);
}

static bool same(Slice a, Slice b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

static Value *variable(Walker *walker, Slice name)
{
    for (int i = walker->first_local; i < walker->local_count; i++) {
        if (same(walker->locals[i].name, name)) {
            return &walker->locals[i].value;
        }
    }
    for (int i = 0; i < walker->global_count; i++) {
        if (same(walker->globals[i].name, name)) {
            return &walker->globals[i].value;
        }
    }
    walker->globals[walker->global_count] = (Variable){name, value_of(0)};
    return &walker->globals[walker->global_count++].value;
}

void declare(Walker *walker, Slice name, Value value)
{
    assert(walker->local_count < MOST_VARIABLES);
    walker->locals[walker->local_count++] = (Variable){name, value};
}

static Value *at(Walker *walker, Spot spot)
{
    return spot.variable != NULL
               ? spot.variable
               : table_at(walker->machine->arena, spot.table, spot.key);
}

static Spot locate(Walker *walker, const Node *node)
{
    if (node->kind == NODE_LEAF) {
        charge(walker, 1);
        return (Spot){.variable = variable(walker, node->token.text)};
    }
    const Spot holder = locate(walker, node->left);
    const int32_t key = value_number(evaluate(walker, node->right));
    if (!charge(walker, 1)) {
        return holder;
    }
    Value *value = at(walker, holder);
    if (value_table(*value) == NO_TABLE) {
        *value = value_with_table(*value, table_new(walker->machine->arena));
    }
    const Spot spot = {.table = value_table(*value), .key = key};
    at(walker, spot);
    return spot;
}

static Value wrapped(int64_t number)
{
    return value_of((int32_t)(uint32_t)number);
}

static Value operate(Walker *walker, TokenKind sign, Value left, Value right)
{
    const int64_t a = value_number(left);
    const int64_t b = value_number(right);
    if (b == 0 && (sign == TOKEN_SLASH || sign == TOKEN_PERCENT)) {
        walker->status =
            sign == TOKEN_SLASH ? STATUS_DIVIDED_BY_ZERO : STATUS_REMAINDER_BY_ZERO;
        return value_of(0);
    }
    const bool equal = a == b && value_table(left) == value_table(right);
    const int64_t results[TOKEN_COUNT] = {
        [TOKEN_PLUS] = a + b,
        [TOKEN_MINUS] = a - b,
        [TOKEN_TIMES] = a * b,
        [TOKEN_SLASH] = b == 0 ? 0 : a / b,
        [TOKEN_PERCENT] = b == 0 ? 0 : a % b,
        [TOKEN_AND] = a & b,
        [TOKEN_OR] = a | b,
        [TOKEN_LESS] = a < b,
        [TOKEN_AT_MOST] = a <= b,
        [TOKEN_GREATER] = b < a,
        [TOKEN_AT_LEAST] = a >= b,
        [TOKEN_EQUAL] = equal,
        [TOKEN_DIFFERENT] = !equal,
    };
    return wrapped(results[sign]);
}

static Value call_function(Walker *walker, int line, const Value *arguments)
{
    if (checkpoint(walker) && walker->depth == 100) {
        walker->status = STATUS_TOO_DEEP;
    }
    const int first_local = walker->first_local;
    walker->first_local = walker->local_count;
    for (const Node *name = walker->lines[line].value; name != NULL;
         name = name->next) {
        declare(walker, name->token.text, *arguments++);
    }
    walker->depth++;
    const Flow flow = run_block(walker, line + 1);
    walker->depth--;
    walker->local_count = walker->first_local;
    walker->first_local = first_local;
    return flow == FLOW_RETURN ? walker->returned : value_of(0);
}

static Value call_by_name(Walker *walker, Slice name, const Value *arguments)
{
    for (int line = 0; line < walker->line_count; line++) {
        const Statement *heading = &walker->lines[line];
        if (heading->kind == TOKEN_FUNC && same(heading->target->token.text, name)) {
            return call_function(walker, line, arguments);
        }
    }
    const Builtin *builtin = walker->dialect->builtins;
    while ((builtin->name == NULL || !slice_is(name, builtin->name)) &&
           (builtin->short_name == NULL || !slice_is(name, builtin->short_name))) {
        builtin++;
    }
    Value result = value_of(0);
    if (charge(walker, builtin->cost)) {
        walker->status = builtin->run(walker->machine, arguments, &result);
    }
    return result;
}

static Value call(Walker *walker, const Node *node)
{
    const bool was_free = walker->is_free;
    walker->is_free = false;
    Value arguments[8] = {0};
    int count = 0;
    for (const Node *argument = node->arguments; argument != NULL;
         argument = argument->next) {
        arguments[count++] = evaluate(walker, argument);
    }
    const Value result = charge(walker, count * walker->dialect->argument_cost)
                             ? call_by_name(walker, node->token.text, arguments)
                             : value_of(0);
    walker->is_free = was_free;
    return result;
}

Value evaluate(Walker *walker, const Node *node)
{
    const TokenKind sign = node->token.kind;
    if (node->kind == NODE_CALL) {
        return call(walker, node);
    }
    if (node->kind == NODE_BINARY) {
        const Value left = evaluate(walker, node->left);
        const Value right = evaluate(walker, node->right);
        return charge(walker, 1) ? operate(walker, sign, left, right) : left;
    }
    if (node->kind == NODE_UNARY) {
        const Value value = evaluate(walker, node->operand);
        const TableId table = value_table(value);
        charge(walker, 1);
        if (sign == TOKEN_DOLLAR) {
            return wrapped(table == NO_TABLE
                               ? 0
                               : (int64_t)table_count(walker->machine->arena, table));
        }
        return sign == TOKEN_PLUS ? value : wrapped(-(int64_t)value_number(value));
    }
    if (sign == TOKEN_NUMBER) {
        charge(walker, 1);
        return value_of(node->token.number);
    }
    return *at(walker, locate(walker, node));
}

void assign(Walker *walker, const Statement *statement)
{
    charge(walker, 1);
    const Value value = evaluate(walker, statement->value);
    const Spot spot = locate(walker, statement->target);
    if (running(walker)) {
        *at(walker, spot) = value;
    }
}
