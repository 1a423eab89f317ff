/* Lesson: chapters/02-old-maid/05-data/README.md */
#ifndef OLD_MAID_WORLD_TYPE_H
#define OLD_MAID_WORLD_TYPE_H

#include "old-maid/hand.h"
#include "old-maid/ring.h"
#include "old-maid/turn.h"

typedef struct {
    /* TODO: replace this member with what the game must know. Then go to world.c. */
    int nothing_yet;
} World;

#endif
