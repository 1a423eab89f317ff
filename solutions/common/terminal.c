#include "common/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/utf8.h"

enum { USUAL_WIDTH = 80 };

static const char *const ESCAPES[STYLE_COUNT] = {
    [STYLE_PLAIN] = "\033[0m",  [STYLE_BOLD] = "\033[1m",
    [STYLE_DIM] = "\033[2m",    [STYLE_RED] = "\033[31m",
    [STYLE_GREEN] = "\033[32m", [STYLE_YELLOW] = "\033[33m",
    [STYLE_BLUE] = "\033[34m",  [STYLE_MAGENTA] = "\033[35m",
    [STYLE_CYAN] = "\033[36m",
};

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

const char *terminal_style(bool has_colour, Style style)
{
    return has_colour ? ESCAPES[style] : "";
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
