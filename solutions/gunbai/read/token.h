/* The words and signs of Gunbai Script. */
#ifndef GUNBAI_TOKEN_H
#define GUNBAI_TOKEN_H

#include <stdint.h>

#include "gunbai/data/slice.h"

/* A sign of two characters comes before the sign that is its first half. */
#define SIGNS(X)          \
    X(EQUAL, "==")        \
    X(DIFFERENT, "!=")    \
    X(AT_MOST, "<=")      \
    X(AT_LEAST, ">=")     \
    X(ASSIGN, "=")        \
    X(LESS, "<")          \
    X(GREATER, ">")       \
    X(OPEN, "(")          \
    X(CLOSE, ")")         \
    X(OPEN_BRACKET, "[")  \
    X(CLOSE_BRACKET, "]") \
    X(COMMA, ",")         \
    X(PLUS, "+")          \
    X(MINUS, "-")         \
    X(TIMES, "*")         \
    X(SLASH, "/")         \
    X(PERCENT, "%")       \
    X(AND, "&")           \
    X(OR, "|")            \
    X(DOLLAR, "$")

#define KEYWORDS(X)         \
    X(IF, "if")             \
    X(ELIF, "elif")         \
    X(ELSE, "else")         \
    X(ENDIF, "endif")       \
    X(WHILE, "while")       \
    X(ENDWHILE, "endwhile") \
    X(BREAK, "break")       \
    X(CONTINUE, "continue") \
    X(FUNC, "func")         \
    X(ENDFUNC, "endfunc")   \
    X(RETURN, "return")     \
    X(LOCAL, "local")       \
    X(PRINT, "print")

#define AS_TOKEN(name, spelling) TOKEN_##name,
typedef enum {
    TOKEN_END, /* of the text */
    TOKEN_NEWLINE,
    TOKEN_NUMBER,
    TOKEN_NAME,
    TOKEN_STRING,
    TOKEN_HUGE_NUMBER, /* these three are mistakes, for the parser to report */
    TOKEN_OPEN_STRING,
    TOKEN_STRAY,
    SIGNS(AS_TOKEN) KEYWORDS(AS_TOKEN) TOKEN_COUNT
} TokenKind;
#undef AS_TOKEN

typedef struct {
    TokenKind kind;
    int32_t number; /* for TOKEN_NUMBER; otherwise 0 */
    Slice text;     /* where it stands in the script, which is also its place */
} Token;

/* The keyword that `word` spells, or else TOKEN_NAME. */
TokenKind token_keyword(Slice word);

/* The longest sign with which `text` begins, or else TOKEN_STRAY. */
TokenKind token_sign(Slice text);

/* How a sign or a keyword is spelt; NULL for the other kinds. */
const char *token_spelling(TokenKind kind);

#endif
