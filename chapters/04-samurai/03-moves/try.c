#include <stdio.h>

#include "samurai/eval/moves.h"

int main(void)
{
    const char *const fates[] = {"passes", "moves", "is refused", "collides"};
    const Cell cells[TEAM_SIZE] = {{4, 3}, {2, 3}, {2, 6}, {3, 6}};
    World *world = world_new((Rules){PROFILE_2012, {9, 9, 1, 3}, 300});
    Commands commands = commands_none();
    for (int number = 0; number < TEAM_SIZE; number++) {
        world_set_agent(world, number, (Agent){.cell = cells[number]});
        commands.of[number] = number == 0 ? 5 : 2;
    }
    const Moves moves = moves_decide(world, &commands);
    moves_apply(world, &moves);
    for (int number = 0; number < TEAM_SIZE; number++) {
        const Agent agent = world_agent(world, number);
        printf("A%d %s, and is on (%d,%d)%s\n", number, fates[moves.of[number].fate],
               agent.cell.x, agent.cell.y, agent.frozen ? ", frozen" : "");
    }
    world_free(world);
    return 0;
}
