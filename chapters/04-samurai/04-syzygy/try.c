#include <stdio.h>

#include "samurai/eval/lines.h"

static void show(const World *world)
{
    for (int number = 0; number < TEAM_SIZE; number++) {
        const Cell cell = world_agent(world, number).cell;
        printf("A%d (%d,%d)   ", number, cell.x, cell.y);
    }
    printf("\n");
}

int main(void)
{
    const Cell cells[TEAM_SIZE] = {{4, 3}, {1, 1}, {7, 5}, {2, 2}};
    World *world = world_new((Rules){PROFILE_2012, {9, 9, 1, 3}, 300});
    for (int number = 0; number < TEAM_SIZE; number++) {
        world_set_agent(world, number, (Agent){.cell = cells[number]});
    }
    show(world);
    const Lines lines = lines_choose(world);
    for (int i = 0; i < lines.count; i++) {
        syzygy_reverse(world, &lines.of[i]);
    }
    show(world);
    world_free(world);
    return 0;
}
