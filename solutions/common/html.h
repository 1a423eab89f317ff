/* The frame of a web page that needs no other file. All text may be a user's. */
#ifndef COMMON_HTML_H
#define COMMON_HTML_H

#include "common/buffer.h"
#include "common/language.h"

/* Adds all that comes before the content, and `title` as its heading. `generator` names
   the program that writes the page, and `style` is CSS. */
void html_start(Buffer *out, const char *generator, Language language,
                const char *title, const char *style);

/* Adds <tag>text</tag>. */
void html_element(Buffer *out, const char *tag, const char *text);

/* Adds all that follows the content. `footer` may be NULL. */
void html_finish(Buffer *out, const char *footer);

#endif
