#include "../picture.h"
#include "samurai/eval/eval.h"

static void play(World *world, const Commands *commands)
{
    Referee *referee = referee_new(world_board(world));
    world_play(world, commands, referee);
    referee_free(referee);
}

int main(void)
{
    const Stage stage = stage_of("a(3,3) a(4,3) a(2,4) a(4,4) A1(3,5)>2 b(3,4) "
                                 "B1(6,3)>0 a(5,2) C0(1,6)>2",
                                 true);
    before_and_after((Panel){{1, 2}, {6, 6}, 0}, stage, play);
    return 0;
}
