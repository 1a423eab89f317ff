/* For looking at cards while you work on a function. The game never calls it. */
#ifndef OLD_MAID_PEEK_H
#define OLD_MAID_PEEK_H

#include "old-maid/hand.h"

/* Prints `label`, the cards and a newline on standard output. */
void peek(const char *label, Hand hand);

#endif
