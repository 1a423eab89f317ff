#include "common/language.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* A locale is written language_COUNTRY.encoding, and may stop after any part. */
static bool is_japanese(const char *locale)
{
    return strncmp(locale, "ja", 2) == 0 && strcspn(locale, "_.@-") == 2;
}

Language language_from_environment(void)
{
    /* POSIX gives this order: the first that is set decides. */
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < sizeof VARIABLES / sizeof VARIABLES[0]; i++) {
        const char *locale = getenv(VARIABLES[i]);
        if (locale != NULL && locale[0] != '\0') {
            return is_japanese(locale) ? JAPANESE : ENGLISH;
        }
    }
    return ENGLISH;
}
