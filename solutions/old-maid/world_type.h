#ifndef OLD_MAID_WORLD_TYPE_H
#define OLD_MAID_WORLD_TYPE_H

#include "old-maid/hand.h"
#include "old-maid/ring.h"
#include "old-maid/turn.h"

typedef struct {
    Hand hands[MOST_SEATS]; /* by the seat's number */
    const Seat *drawer;
    const Seat *giver;
    Turn last_turn; /* for print alone */
} World;

#endif
