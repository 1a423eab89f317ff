#include "step.h"

static void put_gated(Panel panel, const char *title, const World *world,
                      const Commands *commands)
{
    for (int number = 0; number < GATES; number++) {
        const Cell gate = board_gate(world_board(world), number);
        put_hexagon(panel, gate, "#ebe1f6");
        put_label(panel, gate, "#7446a8", (char[]){'p' + number / 2, '\0'});
    }
    put_world(panel, title, world, commands);
}

int main(void)
{
    const Stage stage = stage_of("A1(1,0)>0 A3(6,0)>1 B0(5,8) C1(0,5)>0", false);
    const Panel panel = {{0, 0}, {8, 8}, 0};
    picture_begin(panel, 2);
    put_gated(panel, "before", stage.world, &stage.commands);
    step(stage.world, &stage.commands);
    put_gated(panel_next(panel), "after", stage.world, NULL);
    picture_end();
    world_free(stage.world);
    return 0;
}
