/* Lesson:   chapters/05-gunbai/07-scan/README.md
   Contract: solutions/gunbai/read/scan.h */
#include "gunbai/read/scan.h"

#include <string.h>

#include "common/text_file.h"

static Token token_of(TokenKind kind, Slice text, size_t length)
{
    return (Token){.kind = kind, .text = {.start = text.start, .length = length}};
}

static Token scan_string(Slice text)
{
    bool is_escaped = false;
    size_t length = 1;
    for (; length < text.length && text.start[length] != '\n'; length++) {
        if (text.start[length] == '\'' && !is_escaped) {
            return token_of(TOKEN_STRING, text, length + 1);
        }
        is_escaped = text.start[length] == '\\' && !is_escaped;
    }
    return token_of(TOKEN_OPEN_STRING, text, length);
}

/* `text` begins with a digit. */
static Token scan_number(Slice text)
{
    /* TODO 1: take all the digits, and set the token's `number`. */
    return token_of(TOKEN_NUMBER, text, 1);
}

/* `text` begins with a letter or _. */
static Token scan_word(Slice text)
{
    /* TODO 2: take the whole word, and then ask whether it is a keyword. */
    return token_of(TOKEN_NAME, text, 1);
}

/* How many bytes are in the blank at the front of `text`, which is not empty; or 0. */
static size_t blank_size(Slice text)
{
    /* TODO 4: a comment, a carriage return or a space. */
    return 0;
}

Token scan_first(Slice text)
{
    /* TODO 4: drop the blanks. Then the text may be empty, or begin with a newline. */

    /* TODO 1, 2 and 5: let the first byte choose a number, a word or a string. */

    /* TODO 3: anything else is a sign, or a stray byte. */
    return token_of(TOKEN_END, text, 0);
}

Slice scan_rest(Slice text, Token token)
{
    /* TODO 1: the token's own pointer says how far in it is. */
    return slice_after(text, text.length);
}
