#include "samurai/print/screen.h"

enum { RULER_STEP = 5 };

void screen_map(Buffer *out, const World *world, bool colour)
{
    buffer_add(out, "     0");
    for (int x = RULER_STEP, width = 1; x < world_board(world).width; x += RULER_STEP) {
        buffer_printf(out, "%*s", 2 * RULER_STEP - width, "");
        const size_t before = out->length;
        buffer_printf(out, "%d", x);
        width = (int)(out->length - before);
    }
    buffer_add(out, "\n");
    draw_field(out, world, colour);
}
