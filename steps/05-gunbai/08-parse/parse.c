/* Lesson:   chapters/05-gunbai/08-parse/README.md
   Contract: solutions/gunbai/read/parse.h, with the tools of read/parser.h */
#include "gunbai/read/parse.h"

/* primary = NUMBER | call | NAME { "[" expr "]" } | "(" expr ")" */
static Node *parse_primary(Parser *parser)
{
    if (parser_sees(parser, TOKEN_NUMBER)) {
        return node_leaf(parser, parser_take(parser));
    }
    /* TODO 1: the other three kinds of primary. */
    return parser_expected(parser, "a value");
}

/* factor = [ "+" | "-" | "$" ] primary */
static Node *parse_factor(Parser *parser)
{
    /* TODO 2: there may be a sign first. */
    return parse_primary(parser);
}

/* term = factor { ( "*" | "/" | "%" ) factor } */
static Node *parse_term(Parser *parser)
{
    /* TODO 2: as parse_sum, with other signs. */
    return parse_factor(parser);
}

/* sum = term { ( "+" | "-" ) term } */
static Node *parse_sum(Parser *parser)
{
    /* TODO 2: while there is a sign, the tree so far becomes a left branch. */
    return parse_term(parser);
}

/* compare = sum [ ( "==" | "!=" | "<" | "<=" | ">" | ">=" ) sum ] */
static Node *parse_compare(Parser *parser)
{
    /* TODO 3: one comparison at most. */
    return parse_sum(parser);
}

/* and = compare { "&" compare } */
static Node *parse_and(Parser *parser)
{
    /* TODO 3: the same loop again. */
    return parse_compare(parser);
}

/* expr = and { "|" and } */
Node *parse_expression(Parser *parser)
{
    /* TODO 3: and once more.
       TODO 4: descend before it, and ascend after. */
    return parse_and(parser);
}
