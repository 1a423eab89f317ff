/* A second design: columns of signed owners, and no totals kept. */
#ifndef SAMURAI_WORLD_TYPE_H
#define SAMURAI_WORLD_TYPE_H

#include "samurai/data/rules.h"

typedef struct {
    int **columns;
    Cell places[AGENTS];
    unsigned ice;
    Progress so_far;
    Rules agreed;
} World;

#endif
