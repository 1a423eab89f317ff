#include <stdio.h>

#include "samurai/data/position.h"
#include "samurai/eval/eval.h"
#include "samurai/eval/score.h"

int main(void)
{
    Position *position = position_new(USUAL_SETUP, 1);
    World *world = position->world;
    Referee *referee = referee_new(world_board(world));
    /* Team A walks in a circle, two steps to a side. The rest stand still. */
    for (int turn = 0; turn < 12; turn++) {
        Commands commands = commands_none();
        for (int number = 0; number < TEAM_SIZE; number++) {
            commands.of[number] = world_agent(world, number).frozen ? PASS : turn / 2;
        }
        world_play(world, &commands, referee);
        printf("turn %2d: A has %2d cells and would score %d%s\n", turn,
               world_area(world, 0), score_of(world, 0).points,
               referee->siege_count > 0 ? "; a siege!" : "");
    }
    referee_free(referee);
    position_free(position);
    return 0;
}
