/* Lesson:   chapters/01-nim/01-data/README.md
   Contract: solutions/nim/world.h
   Design the type first, in world_type.h beside this file. */
#include "nim/world.h"

World world_new(int stones, int player)
{
    /* TODO: make a World that remembers both arguments. */
    return (World){0};
}

int world_stones(World world)
{
    /* TODO: give back the size of the heap. */
    return 0;
}

int world_player(World world)
{
    /* TODO: give back who is to move. */
    return 0;
}
