#include "allocations.h"
#include "common/memory.h"
#include "plain.h"
#include "samurai/eval/siege.h"
#include "scene.h"

STEP_SUITE(siege);

#define RING "a(3,3) a(4,3) a(2,4) a(4,4) a(3,5) "

static const char *cells_text(const Cell *cells, int count)
{
    Buffer text = {0};
    for (int i = 0; i < count; i++) {
        buffer_printf(&text, " (%d,%d)", cells[i].x, cells[i].y);
    }
    return shown_list(&text);
}

/* The room is dirty, in one of two ways. */
static const char *captured_by(const World *world, const Territory *territory,
                               bool dirt)
{
    const Board board = world_board(world);
    const int places = board.width * board.height;
    const Flood flood = {memory_new(places, sizeof(bool)),
                         memory_new(places, sizeof(Cell))};
    Cell *captured = memory_new(places, sizeof(Cell));
    memset(flood.wet, dirt, places * sizeof(bool));
    memset(flood.queue, 1, places * sizeof(Cell));
    allocation_count = 0;
    const int count = siege_find(world, territory, flood, captured);
    expect_that(allocation_count == 0, "should not allocate, but it did");
    expect_that(count >= 0 && count <= places, "gave a count of %d", count);
    const char *text = cells_text(captured, count);
    free(flood.wet);
    free(flood.queue);
    free(captured);
    return text;
}

static void captures(const char *text, const char *expected)
{
    World *world = scene_of(SMALL_RULES, text).world;
    Survey *survey = survey_new(SMALL_RULES.board);
    survey_take(survey, world);
    trying("siege_find for team A, with %s on%s", agents_text(world, NULL),
           owners_text(world));
    expect_same(expected, captured_by(world, survey_territory(survey, 0), false));
    advise("It was right when flood.wet started out all false. This time it did not.");
    expect_same(expected, captured_by(world, survey_territory(survey, 0), true));
    survey_free(survey);
    world_free(world);
}

Test(siege, a_closed_ring_takes_what_is_inside)
{
    count_allocations();
    captures(RING "A1(4,5)", "(3,4)");
    captures(RING "b(3,4) A1(4,5)", "(3,4)");
    captures(RING "A1(5,3)", "nothing");
    captures(RING "A1(4,5) a(3,4)", "nothing");
}

Test(siege, a_samurai_holds_out_and_a_dog_does_not)
{
    captures(RING "A1(4,5) B1(3,4)", "nothing");
    captures(RING "a(4,5) A0(4,5) B0(3,4)", "(3,4)");
}

Test(siege, only_a_western_corner_can_be_cut_off)
{
    captures("a(1,0) a(2,0) a(3,0) a(4,0) a(0,1) A1(1,1)", "(0,0)");
    captures("a(6,0) a(5,0) a(4,0) a(3,0) a(8,1) A1(7,1)", "nothing");
}

static const char *plainly_captured(const World *world, Plain *plain,
                                    const Territory *territory)
{
    int place = 0;
    while (plain->labels[place] < 0 ||
           !territory_has(territory, plain_cell(plain, place))) {
        place++;
    }
    plain_flood(plain, place);
    Buffer text = {0};
    for (place = 0; place < plain->places; place++) {
        if (plain_captures(plain, world, territory->team, place)) {
            const Cell cell = plain_cell(plain, place);
            buffer_printf(&text, " (%d,%d)", cell.x, cell.y);
        }
    }
    return shown_list(&text);
}

Test(siege, it_agrees_with_a_flood_of_the_whole_field)
{
    for (int i = 0; i < 200; i++) {
        World *world = any_scene().world;
        Survey *survey = survey_new(world_board(world));
        Plain plain = plain_new(world);
        for (int index = survey_take(survey, world) - 1; index >= 0; index--) {
            const Territory *territory = survey_territory(survey, index);
            trying("siege_find for team %c's territory of %d cells, with %s on%s",
                   team_letter(territory->team), territory->size,
                   agents_text(world, NULL), owners_text(world));
            expect_same(plainly_captured(world, &plain, territory),
                        captured_by(world, territory, i % 2));
        }
        plain_free(&plain);
        survey_free(survey);
        world_free(world);
    }
}

/* A fence round the whole field, with one gap, and one cell of its team's inside. */
Test(siege, the_largest_field_can_be_flooded)
{
    World *world =
        scene_of((Rules){PROFILE_2012, {255, 255, 1, 1}, 1}, "A1(5,0) a(9,9)").world;
    const Board board = world_board(world);
    for (int i = 0; i < board.height; i++) {
        world_set_owner(world, (Cell){0, i}, 0);
        world_set_owner(world, (Cell){board_row_length(board, i) - 1, i}, 0);
        world_set_owner(world, (Cell){i % 254, 0}, 0);
        world_set_owner(world, (Cell){i % 254, 254}, i == 100 ? NOBODY : 0);
    }
    Survey *survey = survey_new(board);
    survey_take(survey, world);
    trying("siege_find for a fence with a gap in it, round a 255x255 field");
    expect_same("nothing", captured_by(world, survey_territory(survey, 0), true));
    survey_free(survey);
    world_free(world);
}
