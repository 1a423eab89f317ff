/* What the keys do on the watch screen. */
#ifndef TUTOR_KEYS_H
#define TUTOR_KEYS_H

#include "tutor/board.h"
#include "tutor/display.h"

/* Obeys a key that only changes the view, and so need not stop a check. Returns false
   for a key that does more. */
bool keys_browse(Board *board, int key);

/* Obeys any other key. Returns false if it means "quit". */
bool keys_act(Board *board, Display *display, int key);

#endif
