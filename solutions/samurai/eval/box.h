/* Where a siege's water may go, and where it comes from. */
#ifndef SAMURAI_BOX_H
#define SAMURAI_BOX_H

#include "samurai/eval/survey.h"

/* Whether `cell` is both in the box and on the board. */
bool box_has(Box box, Board board, Cell cell);

/* Whether such a cell is on the rim of the box or the border of the board. The two
   western corners of the board never are: that is the contest's own rule. */
bool box_is_shore(Box box, Board board, Cell cell);

#endif
