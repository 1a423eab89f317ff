#ifndef OLD_MAID_HAND_TYPE_H
#define OLD_MAID_HAND_TYPE_H

#include "old-maid/card.h"

typedef struct {
    Card cards[DECK_SIZE]; /* only the first `count` mean anything */
    int count;
} Hand;

#endif
