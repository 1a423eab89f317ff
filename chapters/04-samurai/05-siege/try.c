#include <stdio.h>

#include "samurai/eval/siege.h"

enum { SIDE = 9 };

int main(void)
{
    const Rules rules = {PROFILE_2012, {SIDE, SIDE, 1, 3}, 300};
    World *world = world_new(rules);
    /* Walk round a hexagon, two steps to a side. */
    Cell cell = {2, 4};
    for (int step = 0; step < 2 * DIRECTIONS; step++) {
        cell = hex_neighbour(cell, (1 + step / 2) % DIRECTIONS);
        world_set_owner(world, cell, 0);
    }
    world_set_agent(world, 1, (Agent){.cell = cell});

    Survey *survey = survey_new(rules.board);
    survey_take(survey, world);
    bool wet[SIDE * SIDE] = {false};
    Cell queue[SIDE * SIDE];
    Cell captured[SIDE * SIDE];
    const int count =
        siege_find(world, survey_territory(survey, 0), (Flood){wet, queue}, captured);
    printf("A ring of %d captures %d:", world_area(world, 0), count);
    for (int i = 0; i < count; i++) {
        printf(" (%d,%d)", captured[i].x, captured[i].y);
    }
    printf("\n");
    survey_free(survey);
    world_free(world);
    return 0;
}
