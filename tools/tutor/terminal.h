/* The terminal as a whole screen that takes single keys. */
#ifndef TUTOR_TERMINAL_H
#define TUTOR_TERMINAL_H

#include <stdbool.h>
#include <termios.h>

#include "check/list.h"

typedef struct {
    int columns;
    int rows;
} Size;

/* A key is its character, or one of these. */
enum {
    KEY_NONE = 0,
    KEY_ENTER = '\n',
    KEY_SUSPEND = 0x1A, /* Ctrl-Z */
    KEY_ESCAPE = 0x1B,
    KEY_UP = 0x100,
    KEY_DOWN,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_END_OF_INPUT,
};

typedef struct {
    struct termios before;
    Buffer shown; /* the last frame, so that the same one is not sent twice */
    Size shown_size;
} Terminal;

/* Whether both input and output are a terminal that can move its cursor. */
bool terminal_is_present(void);

/* 80 by 24 if standard output does not say. */
Size terminal_size(void);

/* Between these two, the screen is ours. Afterwards it is as it was before. */
void terminal_enter(Terminal *terminal);
void terminal_leave(Terminal *terminal);

/* Shows lines that fit `size`. */
void terminal_draw(Terminal *terminal, const List *lines, Size size);

/* The next key, or KEY_NONE if none comes in that time. */
int terminal_key(int milliseconds);

#endif
