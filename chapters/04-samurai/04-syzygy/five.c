#include "../picture.h"
#include "samurai/eval/lines.h"

static void align(World *world, const Commands *commands)
{
    (void)commands;
    const Lines lines = lines_choose(world);
    for (int i = 0; i < lines.count; i++) {
        syzygy_reverse(world, &lines.of[i]);
    }
}

int main(void)
{
    const Stage stage = stage_of("A0(1,3) B1(3,3) C1(4,3) D1(6,3) D2(7,3)", false);
    before_and_after((Panel){{1, 2}, {7, 4}, 0}, stage, align);
    return 0;
}
