/* Questions about a world that its accessors can answer between them. */
#ifndef SAMURAI_QUERY_H
#define SAMURAI_QUERY_H

#include "samurai/data/world.h"

enum { NO_AGENT = -1 };

Board world_board(const World *world);

/* The number of the agent on `cell`, which is on the board; or NO_AGENT. */
int world_agent_at(const World *world, Cell cell);

/* A new world that is the same as this one. */
World *world_clone(const World *world);

/* Whether no accessor can tell the two apart. */
bool world_equal(const World *a, const World *b);

#endif
