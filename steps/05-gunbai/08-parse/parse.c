/* Lesson:   chapters/05-gunbai/08-parse/README.md
   Contract: solutions/gunbai/read/parse.h, with the tools of read/parser.h */
#include "gunbai/read/parse.h"

/* primary = NUMBER | call | NAME { "[" expr "]" } | "(" expr ")" */
static Node *parse_primary(Parser *parser)
{
    if (parser_sees(parser, TOKEN_NUMBER)) {
        return node_leaf(parser, parser_take(parser));
    }
    /* TODO: the other three kinds of primary. */
    return parser_expected(parser, "a value");
}

/* TODO: a function for each of factor, term, sum, compare and `and`. */

/* expr = and { "|" and } */
Node *parse_expression(Parser *parser)
{
    /* TODO: descend, follow the rule, and ascend. */
    return parse_primary(parser);
}
