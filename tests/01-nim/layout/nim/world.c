#include "nim/world.h"

#include <stdlib.h>

World world_new(int stones, int player)
{
    return (World){.signed_heap = player == 1 ? stones + 1 : -(stones + 1)};
}

int world_stones(World world)
{
    return (int)llabs(world.signed_heap) - 1;
}

int world_player(World world)
{
    return world.signed_heap > 0 ? 1 : 2;
}
