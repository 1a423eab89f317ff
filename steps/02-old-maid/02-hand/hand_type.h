/* Lesson: chapters/02-old-maid/02-hand/README.md */
#ifndef OLD_MAID_HAND_TYPE_H
#define OLD_MAID_HAND_TYPE_H

#include "old-maid/card.h"

typedef struct {
    /* TODO: replace this member with room for DECK_SIZE cards, and a way to know how
       much of that room is in use. Then go to hand.c. */
    int nothing_yet;
} Hand;

#endif
