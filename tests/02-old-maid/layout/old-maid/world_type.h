#ifndef OLD_MAID_WORLD_TYPE_H
#define OLD_MAID_WORLD_TYPE_H

#include "old-maid/hand.h"
#include "old-maid/ring.h"
#include "old-maid/turn.h"

/* A second design: one pointer, and the two roles as distances from it. */
typedef struct {
    Turn news;
    const Seat *anchor;
    int size;
    int to_drawer;
    int to_giver;
    Hand held[MOST_SEATS]; /* the last seat's first */
} World;

#endif
