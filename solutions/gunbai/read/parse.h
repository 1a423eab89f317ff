/* Tokens to a tree, by this grammar. { } is any number of times, [ ] at most once.

       expr    = and { "|" and }
       and     = compare { "&" compare }
       compare = sum [ ( "==" | "!=" | "<" | "<=" | ">" | ">=" ) sum ]
       sum     = term { ( "+" | "-" ) term }
       term    = factor { ( "*" | "/" | "%" ) factor }
       factor  = [ "+" | "-" | "$" ] primary
       primary = NUMBER | call | NAME { "[" expr "]" } | "(" expr ")"
*/
#ifndef GUNBAI_PARSE_H
#define GUNBAI_PARSE_H

#include "gunbai/read/parser.h"

/* Reads one expr, and leaves the parser at the first token that is no part of it.
   Operators group to the left, and parentheses leave no node of their own.
   Every expr, this one included, is read between parser_descend and parser_ascend.
   Where a primary is missing it fails by parser_expected(parser, "a value"), and
   where a closing bracket is, by parser_expect. Any failure gives NULL. */
Node *parse_expression(Parser *parser);

#endif
