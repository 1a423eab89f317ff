/* One line of a script. How lines nest in blocks is left to the compiler. */
#ifndef GUNBAI_STATEMENT_H
#define GUNBAI_STATEMENT_H

#include "common/buffer.h"
#include "gunbai/read/parser.h"

/* `kind` is the keyword with which the line begins, or else:
       TOKEN_ASSIGN   target = value
       TOKEN_NAME     a value alone: in a script, that must be a call
       TOKEN_NEWLINE  nothing */
typedef struct {
    TokenKind kind;
    Token first;
    const Node *target; /* for `func`, its name */
    const Node *value;  /* or the first of a list: parameters, locals or items */
} Statement;

/* Reads a line and its newline. With `has_alert`, alert(...) is read as `print`. */
bool statement_parse(Parser *parser, bool has_alert, Statement *statement);

/* After a failure: if the line begins with a keyword, mistyped, says which. */
void suggest_keyword(const Parser *parser, const Statement *statement);

/* Adds what a TOKEN_STRING says: no quotes, and its escapes undone. */
void string_add_meaning(Buffer *out, Token string);

/* Whether `text` has begun more blocks than it has ended. */
bool statements_are_unfinished(Slice text);

#endif
