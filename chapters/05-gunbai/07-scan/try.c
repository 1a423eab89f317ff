#include <stdio.h>

#include "gunbai/read/scan.h"

static const char *kind_name(TokenKind kind)
{
    static const char *const NAMES[] = {"end",         "newline", "number",
                                        "name",        "string",  "huge number",
                                        "open string", "stray"};
    return kind <= TOKEN_STRAY ? NAMES[kind] : kind < TOKEN_IF ? "sign" : "keyword";
}

int main(void)
{
    const char *line = "if area<=120  # so far\nprint 'it\\'s', 9999999999 ?";
    Slice text = slice_of(line);
    for (int count = 0; count < 20 && text.length > 0; count++) {
        const Token token = scan_first(text);
        const int shown = token.kind == TOKEN_NEWLINE ? 0 : (int)token.text.length;
        printf("%2td  %-12s %.*s\n", token.text.start - line, kind_name(token.kind),
               shown, token.text.start);
        text = scan_rest(text, token);
    }
    return 0;
}
