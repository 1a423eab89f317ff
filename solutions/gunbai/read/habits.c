#include "gunbai/read/habits.h"

#include <string.h>

#define NO_BRACES "a block has no braces; it ends with endif, endwhile or endfunc"
#define NO_NOT "there is no \"not\"; write \"x == 0\""
#define COMMENT "a comment starts with \"#\""

/* The first half of && is a good sign, and "not" is a good name. So it is what follows
   them that is found out of place, and we must look back. */
static const struct {
    const char *before;
    const char *token; /* NULL for any */
    const char *after;
    const char *advice;
} HABITS[] = {
    {"", "\"", "", "a string goes in single quotes"},
    {"", ";", "", "a statement ends with its line, and needs no \";\""},
    {"", "!", "", "there is no \"!\"; write \"x == 0\""},
    {"", "{", "", NO_BRACES},
    {"", "}", "", NO_BRACES},
    {"", ":", "", "a block begins on the next line, with no \":\""},
    {"", ".", "", "numbers are whole, and a table is read as t[0]"},
    {"&", "&", "", "there is no \"&&\"; write \"&\""},
    {"|", "|", "", "there is no \"||\"; write \"|\""},
    {"/", "/", "", COMMENT},
    {"", "/", "/", COMMENT},
    {"+", "=", "", "there is no \"+=\"; write \"x = x + 1\""},
    {"-", "=", "", "there is no \"-=\"; write \"x = x - 1\""},
    {"", "and", "", "there is no \"and\"; write \"&\""},
    {"", "or", "", "there is no \"or\"; write \"|\""},
    {"print(", NULL, "", "print takes no parentheses: print 'x is', x"},
    {" not ", NULL, "", NO_NOT},
    {"(not ", NULL, "", NO_NOT},
};

static bool ends_with(Slice slice, const char *text)
{
    const size_t length = strlen(text);
    return slice.length >= length &&
           slice_is(slice_after(slice, slice.length - length), text);
}

const char *habits_advice(Slice script, Slice token)
{
    const Slice before = {script.start, (size_t)(token.start - script.start)};
    const Slice after = slice_after(script, before.length + token.length);
    for (size_t i = 0; i < sizeof HABITS / sizeof HABITS[0]; i++) {
        if (ends_with(before, HABITS[i].before) &&
            (HABITS[i].token == NULL || slice_is(token, HABITS[i].token)) &&
            slice_starts_with(after, HABITS[i].after)) {
            return HABITS[i].advice;
        }
    }
    return NULL;
}
