/* The words of the watch screen's parts, before they are fitted to a terminal. */
#ifndef TUTOR_SCREEN_TEXT_H
#define TUTOR_SCREEN_TEXT_H

#include "tutor/board.h"

/* The chapter and a square for each of its steps; and the count for the whole book. */
char *screen_chapter_progress(const Board *board);
char *screen_book_progress(const Board *board);

/* The step, and the file to open. */
char *screen_step(const Board *board);

/* The middle, in any view but VIEW_STEPS. */
char *screen_body(const Board *board);

/* The one thing to do next. */
char *screen_advice(const Board *board);

/* The keys that work now, each with its meaning. */
List screen_keys(const Board *board);

#endif
