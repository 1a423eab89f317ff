/* Draws the order in which cells join the queue, by reading the queue afterwards. */
#include "besiege.h"

static void put_flood(Panel panel, const char *title, const char *scene)
{
    World *world = stage_of(scene, true).world;
    Survey *survey = survey_new(world_board(world));
    survey_take(survey, world);
    bool wet[PLACES];
    Cell queue[PLACES] = {{0}};
    Cell captured[PLACES];
    siege_find(world, survey_territory(survey, 0), (Flood){wet, queue}, captured);
    for (int i = 0; queue[i].y != 0; i++) {
        char label[16];
        snprintf(label, sizeof label, "%d", i);
        put_hexagon(panel, queue[i], "#ebe1f6");
        put_label(panel, queue[i], "#7446a8", label);
    }
    put_world(panel, title, world, NULL);
    survey_free(survey);
    world_free(world);
}

int main(void)
{
    const Panel panel = {{2, 2}, {6, 6}, 0};
    picture_begin(panel, 2);
    put_flood(panel, "with a gap", FENCE "A1(5,6)");
    put_flood(panel_next(panel), "closed", FENCE "A1(4,6)");
    picture_end();
    return 0;
}
