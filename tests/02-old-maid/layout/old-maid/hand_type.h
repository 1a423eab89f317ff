#ifndef OLD_MAID_HAND_TYPE_H
#define OLD_MAID_HAND_TYPE_H

#include "old-maid/card.h"

/* A second design: the array fills from its far end, so all zeros is a full hand. */
typedef struct {
    int vacant;
    Card slots[DECK_SIZE];
} Hand;

#endif
