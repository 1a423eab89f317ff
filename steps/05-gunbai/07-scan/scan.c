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

Token scan_first(Slice text)
{
    /* TODO: pass over blanks. Then let the first byte choose the kind of token.
       Strings are done for you, as a pattern for numbers and words. */
    return token_of(TOKEN_END, text, 0);
}

Slice scan_rest(Slice text, Token token)
{
    /* TODO: the token's own pointer says how far in it is. */
    return slice_after(text, text.length);
}
