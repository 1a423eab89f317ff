#include "samurai/read/typed.h"

#include <ctype.h>
#include <string.h>

#include "common/utf8.h"
#include "samurai/data/rules.h"
#include "samurai/read/words.h"

/* A Japanese keyboard's full-width forms are ASCII, moved up by this much. */
enum {
    WIDE_FIRST = 0xFF01,
    WIDE_LAST = 0xFF5E,
    WIDE_SHIFT = 0xFEE0,
    WIDE_SPACE = 0x3000
};

static int plain_symbol(uint32_t code)
{
    if (code >= WIDE_FIRST && code <= WIDE_LAST) {
        code -= WIDE_SHIFT;
    }
    if (code == WIDE_SPACE || code == '\t' || code == ',') {
        return ' ';
    }
    return code > 0 && code < 0x80 ? tolower((int)code) : '?';
}

/* Gives ILLEGAL for a symbol that is no move. */
static int command_of(int symbol)
{
    static const char keys[] = "wedxza012345";
    const char *key = strchr(keys, symbol);
    if (key != NULL) {
        return (int)(key - keys) % DIRECTIONS;
    }
    return symbol == '.' || symbol == 's' ? PASS : ILLEGAL;
}

static TypedKind read_moves(Place line, int commands[TEAM_SIZE])
{
    int count = 0;
    while (line.offset < line.length) {
        const Character next =
            utf8_first(line.text + line.offset, line.length - line.offset);
        const int symbol = plain_symbol(next.code);
        line.offset += next.size;
        if (symbol == ' ') {
            continue;
        }
        if (count == TEAM_SIZE || command_of(symbol) == ILLEGAL) {
            return TYPED_NONSENSE;
        }
        commands[count++] = command_of(symbol);
    }
    return count == TEAM_SIZE ? TYPED_MOVES : count == 0 ? TYPED_AGAIN : TYPED_NONSENSE;
}

static Typed understand(Place line)
{
    Typed typed = {.turns = 1};
    Place rest = line;
    const Word word = word_next(&rest);
    Place after = rest;
    const Word argument = word_next(&after);
    const bool has_argument = argument.text[0] != '\0';
    Problem ignored;
    if (strcmp(word.text, "save") == 0 && has_argument) {
        typed.kind = TYPED_SAVE;
        memcpy(typed.path, line.text + argument.place.offset,
               line.length - argument.place.offset);
    } else if (strcmp(word.text, "auto") == 0) {
        const bool ok = !has_argument || word_int(&rest, "the turns", 1, MOST_TURNS,
                                                  &typed.turns, &ignored);
        typed.kind = ok ? TYPED_AUTO : TYPED_NONSENSE;
    } else if (strcmp(word.text, "help") == 0 || strcmp(word.text, "?") == 0) {
        typed.kind = TYPED_HELP;
    } else if (strcmp(word.text, "quit") == 0 || strcmp(word.text, "q") == 0) {
        typed.kind = TYPED_QUIT;
    } else {
        typed.kind = read_moves(line, typed.commands);
    }
    return typed;
}

Typed typed_read(FILE *in)
{
    char text[TYPED_SIZE];
    size_t length = 0;
    int symbol = getc(in);
    if (symbol == EOF) {
        return (Typed){.kind = TYPED_NOTHING};
    }
    for (; symbol != EOF && symbol != '\n'; symbol = getc(in)) {
        if (length < TYPED_SIZE) {
            text[length++] = (char)symbol;
        }
    }
    if (length == TYPED_SIZE) {
        return (Typed){.kind = TYPED_NONSENSE};
    }
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        length--;
    }
    return understand((Place){.text = text, .length = length});
}
