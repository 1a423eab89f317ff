#include "gunbai/read/token.h"

#include <string.h>

/* Each row of a list becomes a test of its own. As the lengths are constants, the
   compiler makes these far quicker than a loop over a table would be. */
#define BEGINS(text, spelling)                \
    ((text).length >= sizeof(spelling) - 1 && \
     memcmp((text).start, spelling, sizeof(spelling) - 1) == 0)

TokenKind token_keyword(Slice word)
{
#define TRY_KEYWORD(name, spelling)                                      \
    if (word.length == sizeof(spelling) - 1 && BEGINS(word, spelling)) { \
        return TOKEN_##name;                                             \
    }
    KEYWORDS(TRY_KEYWORD)
    return TOKEN_NAME;
}

TokenKind token_sign(Slice text)
{
#define TRY_SIGN(name, spelling)  \
    if (BEGINS(text, spelling)) { \
        return TOKEN_##name;      \
    }
    SIGNS(TRY_SIGN)
    return TOKEN_STRAY;
}

const char *token_spelling(TokenKind kind)
{
#define AS_SPELLING(name, spelling) [TOKEN_##name] = (spelling),
    static const char *const SPELLINGS[TOKEN_COUNT] = {SIGNS(AS_SPELLING)
                                                           KEYWORDS(AS_SPELLING)};
    return SPELLINGS[kind];
}
