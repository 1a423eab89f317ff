/* The field with its trimmings. */
#ifndef SAMURAI_SCREEN_H
#define SAMURAI_SCREEN_H

#include "samurai/print/draw.h"

/* Adds a line of x coordinates, and then the field. */
void screen_map(Buffer *out, const World *world, bool colour);

#endif
