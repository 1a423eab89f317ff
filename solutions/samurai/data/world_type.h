#ifndef SAMURAI_WORLD_TYPE_H
#define SAMURAI_WORLD_TYPE_H

#include "samurai/data/rules.h"

typedef struct {
    Rules rules;
    Progress progress;
    Agent agents[AGENTS];
    int counts[1 + TEAMS]; /* of each mark, kept in step with `marks` */
    unsigned char *marks;  /* row after row; each is its cell's owner plus one */
} World;

#endif
