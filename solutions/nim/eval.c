#include "nim/eval.h"

static int other_player(World world)
{
    return world_player(world) == 1 ? 2 : 1;
}

World world_go(int take, World world)
{
    return world_new(world_stones(world) - take, other_player(world));
}

bool world_is_over(World world)
{
    return world_stones(world) < 2;
}

int world_winner(World world)
{
    const bool last_stone_is_taken = world_stones(world) == 0;
    return last_stone_is_taken ? world_player(world) : other_player(world);
}
