/* Lesson: chapters/03-dominion/02-data/README.md */
#ifndef DOMINION_WORLD_TYPE_H
#define DOMINION_WORLD_TYPE_H

#include <stdint.h>

#include "dominion/data/zone.h"

typedef struct {
    /* TODO: replace this member with the counts. Then go to world.c. */
    int nothing_yet;
} World;

#endif
