#include "gunbai/read/parse.h"

/* An expr, and the bracket that closes it. */
static Node *parse_enclosed(Parser *parser, TokenKind closer)
{
    Node *inside = parse_expression(parser);
    return parser_expect(parser, closer) ? inside : NULL;
}

/* primary = NUMBER | call | NAME { "[" expr "]" } | "(" expr ")" */
static Node *parse_primary(Parser *parser)
{
    if (parser_sees(parser, TOKEN_NUMBER)) {
        return node_leaf(parser, parser_take(parser));
    }
    if (parser_accept(parser, TOKEN_OPEN)) {
        return parse_enclosed(parser, TOKEN_CLOSE);
    }
    if (!parser_sees(parser, TOKEN_NAME)) {
        return parser_expected(parser, "a value");
    }
    const Token name = parser_take(parser);
    if (parser_sees(parser, TOKEN_OPEN)) {
        return parser_call(parser, name);
    }
    Node *place = node_leaf(parser, name);
    while (parser_sees(parser, TOKEN_OPEN_BRACKET)) {
        const Token bracket = parser_take(parser);
        const Node *key = parse_enclosed(parser, TOKEN_CLOSE_BRACKET);
        place = node_index(parser, bracket, place, key);
    }
    return place;
}

/* factor = [ "+" | "-" | "$" ] primary */
static Node *parse_factor(Parser *parser)
{
    if (parser_sees(parser, TOKEN_PLUS) || parser_sees(parser, TOKEN_MINUS) ||
        parser_sees(parser, TOKEN_DOLLAR)) {
        const Token sign = parser_take(parser);
        return node_unary(parser, sign, parse_primary(parser));
    }
    return parse_primary(parser);
}

/* Takes the sign that comes next, reads what follows it, and joins that to `left`. */
static Node *join(Parser *parser, const Node *left, Node *(*parse_right)(Parser *))
{
    const Token sign = parser_take(parser);
    return node_binary(parser, sign, left, parse_right(parser));
}

/* term = factor { ( "*" | "/" | "%" ) factor } */
static Node *parse_term(Parser *parser)
{
    Node *term = parse_factor(parser);
    while (parser_sees(parser, TOKEN_TIMES) || parser_sees(parser, TOKEN_SLASH) ||
           parser_sees(parser, TOKEN_PERCENT)) {
        term = join(parser, term, parse_factor);
    }
    return term;
}

/* sum = term { ( "+" | "-" ) term } */
static Node *parse_sum(Parser *parser)
{
    Node *sum = parse_term(parser);
    while (parser_sees(parser, TOKEN_PLUS) || parser_sees(parser, TOKEN_MINUS)) {
        sum = join(parser, sum, parse_term);
    }
    return sum;
}

/* compare = sum [ ( "==" | "!=" | "<" | "<=" | ">" | ">=" ) sum ] */
static Node *parse_compare(Parser *parser)
{
    Node *sum = parse_sum(parser);
    if (parser_sees(parser, TOKEN_EQUAL) || parser_sees(parser, TOKEN_DIFFERENT) ||
        parser_sees(parser, TOKEN_LESS) || parser_sees(parser, TOKEN_AT_MOST) ||
        parser_sees(parser, TOKEN_GREATER) || parser_sees(parser, TOKEN_AT_LEAST)) {
        return join(parser, sum, parse_sum);
    }
    return sum;
}

/* and = compare { "&" compare } */
static Node *parse_and(Parser *parser)
{
    Node *all = parse_compare(parser);
    while (parser_sees(parser, TOKEN_AND)) {
        all = join(parser, all, parse_compare);
    }
    return all;
}

/* expr = and { "|" and } */
Node *parse_expression(Parser *parser)
{
    if (!parser_descend(parser)) {
        return NULL;
    }
    Node *any = parse_and(parser);
    while (parser_sees(parser, TOKEN_OR)) {
        any = join(parser, any, parse_and);
    }
    parser_ascend(parser);
    return any;
}
