#include "../picture.h"
#include "samurai/eval/eval.h"
#include "samurai/eval/score.h"

int main(void)
{
    const Stage stage =
        stage_of("a(4,0) a(4,1) a(4,2) a(4,3) a(4,4) a(4,5) a(4,6) A1(4,7)>4 "
                 "b(0,1) b(1,1) b(0,2) b(1,2) b(0,3) b(1,3) b(0,4) b(1,4) "
                 "b(0,5) b(1,5)",
                 true);
    World *world = stage.world;
    const Panel panel = {{0, 0}, {5, 8}, 0};
    picture_begin(panel, 2);
    put_world(panel, "before", world, &stage.commands);
    Referee *referee = referee_new(world_board(world));
    world_play(world, &stage.commands, referee);
    char title[64];
    snprintf(title, sizeof title, "after: points %d, %d, %d, %d",
             score_of(world, 0).points, score_of(world, 1).points,
             score_of(world, 2).points, score_of(world, 3).points);
    put_world(panel_next(panel), title, world, NULL);
    picture_end();
    referee_free(referee);
    world_free(world);
    return 0;
}
