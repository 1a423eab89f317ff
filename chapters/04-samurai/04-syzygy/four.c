#include "../picture.h"
#include "samurai/eval/lines.h"

static void put_lined(Panel panel, const char *title, const World *world)
{
    const Point from = centre_of(panel, (Cell){1, 1});
    const Point to = centre_of(panel, (Cell){7, 5});
    printf("<path d='M%d %dL%d %d' stroke='#7446a8' stroke-width='2'/>\n", from.x,
           from.y, to.x, to.y);
    put_world(panel, title, world, NULL);
}

int main(void)
{
    World *world = stage_of("A0(1,1) B1!(2,2) C1(4,3) D1(7,5) C2(5,2)", false).world;
    const Panel panel = {{1, 1}, {7, 5}, 0};
    picture_begin(panel, 2);
    put_lined(panel, "before", world);
    const Lines lines = lines_choose(world);
    for (int i = 0; i < lines.count; i++) {
        syzygy_reverse(world, &lines.of[i]);
    }
    put_lined(panel_next(panel), "after", world);
    picture_end();
    world_free(world);
    return 0;
}
