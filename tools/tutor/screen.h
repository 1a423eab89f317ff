/* The watch screen as lines of text. It has three parts: where you are, what the
   checker found (this part scrolls), and what to do next. */
#ifndef TUTOR_SCREEN_H
#define TUTOR_SCREEN_H

#include "tutor/board.h"
#include "tutor/display.h"

/* The lines, which fit `size`. It brings `board->scroll` within what there is. */
List screen_compose(Board *board, Size size);

#endif
