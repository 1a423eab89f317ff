/* Lesson:   chapters/04-samurai/07-print/README.md
   Contract: solutions/samurai/print/draw.h */
#include "samurai/print/draw.h"

void draw_cell(Buffer *out, const World *world, Cell cell, bool colour)
{
    /* TODO: two columns, with the colour switched on before and off after. */
}

void draw_field(Buffer *out, const World *world, bool colour)
{
    /* TODO: a line for each row. */
}
