#include "common/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/utf8.h"

enum { USUAL_WIDTH = 80 };

bool terminal_is_live(FILE *stream)
{
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && (kind == NULL || strcmp(kind, "dumb") != 0);
}

bool terminal_has_colour(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR");
    return (refusal == NULL || refusal[0] == '\0') && terminal_is_live(stream);
}

int terminal_width(FILE *stream)
{
#ifdef TIOCGWINSZ
    struct winsize size = {0};
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
        return size.ws_col;
    }
#else
    (void)stream;
#endif
    return USUAL_WIDTH;
}

void terminal_add_padded(Buffer *out, const char *text, int width)
{
    const size_t start = out->length;
    utf8_add_visible(out, text, strlen(text));
    const int gap = width - utf8_width(buffer_text(out) + start);
    buffer_printf(out, "%*s", gap > 0 ? gap : 0, "");
}
