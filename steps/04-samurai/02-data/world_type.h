/* Lesson: chapters/04-samurai/02-data/README.md */
#ifndef SAMURAI_WORLD_TYPE_H
#define SAMURAI_WORLD_TYPE_H

#include "samurai/data/rules.h"

typedef struct {
    /* TODO: replace this member with what the referee must know. Then go to world.c. */
    int nothing_yet;
} World;

#endif
