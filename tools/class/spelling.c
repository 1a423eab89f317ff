#include "class/spelling.h"

#include <string.h>
#include <strings.h>

#include "common/suggest.h"

/* Moves past `word`, in any letter case, if it comes next. */
static bool skip(const char **text, const char *word, size_t length)
{
    const bool found = strncasecmp(*text, word, length) == 0;
    *text += found ? length : 0;
    return found;
}

static bool skip_word(const char **text, const char *word)
{
    return skip(text, word, strlen(word));
}

/* Moves past any number of marks such as "-1", " (2)" and " - Copy". */
static void skip_copy_marks(const char **text)
{
    const char *before = NULL;
    while (*text != before) {
        before = *text;
        *text += strspn(*text, " -_()0123456789");
        skip_word(text, "copy");
        skip_word(text, "の");
        skip_word(text, "コピー");
    }
}

bool spelling_fits(const char *name, const char *assigned)
{
    const char *ending = assigned + strcspn(assigned, ".");
    if (!skip(&name, assigned, (size_t)(ending - assigned))) {
        return false;
    }
    skip_copy_marks(&name);
    if (!skip_word(&name, ending)) {
        return false;
    }
    skip_copy_marks(&name);
    skip_word(&name, ending);
    skip_word(&name, ".txt");
    return *name == '\0';
}

bool spelling_is_near(const char *name, const char *assigned)
{
    const size_t stem = strcspn(assigned, ".");
    for (const char *at = name; *at != '\0'; at++) {
        if (strncasecmp(at, assigned, stem) == 0) {
            return true;
        }
    }
    return suggest_among(name, (const char *[]){assigned, NULL}) != NULL;
}
