#include "nim/world.h"

World world_new(int stones, int player)
{
    return (World){.stones = stones, .player = player};
}

int world_stones(World world)
{
    return world.stones;
}

int world_player(World world)
{
    return world.player;
}
