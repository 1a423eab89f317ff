#include <stdio.h>

#include "samurai/data/world.h"

int main(void)
{
    const Rules rules = {.profile = PROFILE_2012, .board = {9, 9, 1, 3}, .turns = 300};
    World *world = world_new(rules);
    World *dream = world_new(rules);
    world_set_owner(world, (Cell){3, 4}, 0);
    world_set_owner(world, (Cell){4, 4}, 0);
    world_copy(dream, world);
    world_set_owner(dream, (Cell){4, 4}, 1);
    printf("world: A has %d, B has %d\n", world_area(world, 0), world_area(world, 1));
    printf("dream: A has %d, B has %d\n", world_area(dream, 0), world_area(dream, 1));
    world_free(dream);
    world_free(world);
    return 0;
}
