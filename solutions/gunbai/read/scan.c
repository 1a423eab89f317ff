#include "gunbai/read/scan.h"

#include <string.h>

#include "common/text_file.h"

static bool is_digit(char c)
{
    return '0' <= c && c <= '9';
}

static bool is_letter(char c)
{
    return ('a' <= c && c <= 'z') || ('A' <= c && c <= 'Z') || c == '_';
}

static Token token_of(TokenKind kind, Slice text, size_t length)
{
    return (Token){.kind = kind, .text = {.start = text.start, .length = length}};
}

static size_t blank_size(Slice text)
{
    if (text.start[0] == '#') {
        const char *newline = memchr(text.start, '\n', text.length);
        return newline == NULL ? text.length : (size_t)(newline - text.start);
    }
    return text.start[0] == '\r' ? 1 : text_file_space_size(text.start, text.length);
}

static Token scan_number(Slice text)
{
    int64_t number = 0;
    size_t length = 0;
    for (; length < text.length && is_digit(text.start[length]); length++) {
        if (number <= INT32_MAX) {
            number = 10 * number + (text.start[length] - '0');
        }
    }
    if (number > INT32_MAX) {
        return token_of(TOKEN_HUGE_NUMBER, text, length);
    }
    Token token = token_of(TOKEN_NUMBER, text, length);
    token.number = (int32_t)number;
    return token;
}

static Token scan_word(Slice text)
{
    size_t length = 1;
    while (length < text.length &&
           (is_letter(text.start[length]) || is_digit(text.start[length]))) {
        length++;
    }
    return token_of(token_keyword((Slice){text.start, length}), text, length);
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
    for (size_t blank; text.length > 0 && (blank = blank_size(text)) > 0;) {
        text = slice_after(text, blank);
    }
    if (text.length == 0) {
        return token_of(TOKEN_END, text, 0);
    }
    const char first = text.start[0];
    if (first == '\n') {
        return token_of(TOKEN_NEWLINE, text, 1);
    }
    if (is_digit(first)) {
        return scan_number(text);
    }
    if (is_letter(first)) {
        return scan_word(text);
    }
    if (first == '\'') {
        return scan_string(text);
    }
    const TokenKind sign = token_sign(text);
    return token_of(sign, text, sign == TOKEN_STRAY ? 1 : strlen(token_spelling(sign)));
}

Slice scan_rest(Slice text, Token token)
{
    return slice_after(text,
                       (size_t)(token.text.start - text.start) + token.text.length);
}
