/* Lesson:   chapters/04-samurai/02-data/README.md
   Contract: solutions/samurai/data/world.h
   Design the type first, in world_type.h beside this file. */
#include "samurai/data/world.h"

#include <stdlib.h>
#include <string.h>

#include "common/memory.h"

World *world_new(Rules rules)
{
    /* TODO: allocate a World, and room for its cells. */
    return NULL;
}

void world_free(World *world)
{
    /* TODO: free all that world_new allocated. */
}

void world_copy(World *into, const World *from)
{
    /* TODO: copy the cells themselves, and not the pointer to them. */
}

Rules world_rules(const World *world)
{
    /* TODO: give back the rules that it was made with. */
    return (Rules){0};
}

int world_owner(const World *world, Cell cell)
{
    /* TODO: row times width, plus column. */
    return NOBODY;
}

void world_set_owner(World *world, Cell cell, int owner)
{
    /* TODO: write to the place that world_owner reads. */
}

int world_area(const World *world, int team)
{
    /* TODO: count them now, or keep count as they change. */
    return 0;
}

Agent world_agent(const World *world, int number)
{
    /* TODO: read one of the sixteen. */
    return (Agent){0};
}

void world_set_agent(World *world, int number, Agent agent)
{
    /* TODO: replace one of the sixteen. */
}

Progress world_progress(const World *world)
{
    /* TODO: give back how far the game has got. */
    return (Progress){0};
}

void world_set_progress(World *world, Progress progress)
{
    /* TODO: remember it. */
}
