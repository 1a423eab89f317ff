#include "check/stray.h"

#include <string.h>

#include "check/words.h"
#include "common/utf8.h"

static bool identify(unsigned code, Stray *stray)
{
    static const struct {
        unsigned first, last;
        const char *name;
        char meant;
    } lookalikes[] = {
        {0x00a0, 0x00a0, "a no-break space", ' '},
        {0x2000, 0x200a, "a typographer's space", ' '},
        {0x200b, 0x200f, "an invisible character", '\0'},
        {0x2010, 0x2015, "a dash", '-'},
        {0x2018, 0x2019, "a curly quote", '\''},
        {0x201c, 0x201d, "a curly quote", '"'},
        {0x202f, 0x202f, "a narrow no-break space", ' '},
        {0x2212, 0x2212, "a typographer's minus sign", '-'},
        {0x3000, 0x3000, "a full-width space", ' '},
        {0xfeff, 0xfeff, "an invisible character", '\0'},
    };
    for (size_t i = 0; i < sizeof lookalikes / sizeof *lookalikes; i++) {
        if (code >= lookalikes[i].first && code <= lookalikes[i].last) {
            *stray = (Stray){
                .code = code, .name = lookalikes[i].name, .meant = lookalikes[i].meant};
            return true;
        }
    }
    *stray = (Stray){.code = code,
                     .name = "a full-width character",
                     .meant = (char)(code - 0xff01 + '!')};
    return code >= 0xff01 && code <= 0xff5e;
}

/* What follows the comment, quotation or single byte that starts here. */
static const char *skip(const char *at)
{
    if (starts_with(at, "//")) {
        return at + strcspn(at, "\n");
    }
    if (starts_with(at, "/*")) {
        const char *end = strstr(at + 2, "*/");
        return end == NULL ? at + strlen(at) : end + 2;
    }
    if (*at == '"' || *at == '\'') {
        const char quote = *at++;
        while (*at != quote && *at != '\n' && *at != '\0') {
            at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
        }
    }
    return *at == '\0' ? at : at + 1;
}

static void locate(const char *text, const char *at, Stray *stray)
{
    stray->line = stray->column = 1;
    for (; text < at; text++) {
        if (*text == '\n') {
            stray->line++;
            stray->column = 1;
        } else if ((*text & 0xc0) != 0x80) {
            stray->column++;
        }
    }
}

bool stray_find(const char *text, Stray *stray)
{
    for (const char *at = text; *at != '\0'; at = skip(at)) {
        if (identify(utf8_first(at, strnlen(at, 4)).code, stray)) {
            locate(text, at, stray);
            return true;
        }
    }
    return false;
}
