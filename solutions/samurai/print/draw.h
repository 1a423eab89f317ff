/* The field as text, for a terminal. */
#ifndef SAMURAI_DRAW_H
#define SAMURAI_DRAW_H

#include "common/buffer.h"
#include "samurai/data/query.h"

/* Adds the two columns that show one cell:

       "A1"  an agent: its team's letter, and its number in the team (0 is the dog)
       "A!"  the same, frozen
       "a "  with no agent: the owner's letter in lower case, or "." for NOBODY
       "a="  the same, on a gate

   With `colour`, those columns come between two escape sequences, unless the cell has
   neither agent nor owner. First is "\x1b[", then "1;7;" if there is an agent, then
   the colour of its team or else of the owner, then "m". Last is "\x1b[0m".
   The colours of teams A to D are 34, 31, 36 and 33. */
void draw_cell(Buffer *out, const World *world, Cell cell, bool colour);

/* Adds a line for each row: its y, right-aligned in three columns; one space, or two
   in an even row; its cells; and "\n". */
void draw_field(Buffer *out, const World *world, bool colour);

#endif
