#include "samurai/print/draw.h"
#include "scene.h"

STEP_SUITE(print);

static void draws(const char *text, Cell cell, const char *plain, const char *coloured)
{
    World *world = scene_of(SMALL_RULES, text).world;
    for (int colour = 0; colour <= 1; colour++) {
        Buffer out = {0};
        buffer_add(&out, "|");
        trying("draw_cell of (%d,%d), %s colour, in a world with %s, after a \"|\",",
               cell.x, cell.y, colour ? "with" : "without", text);
        draw_cell(&out, world, cell, colour);
        expect_text(shown("|%s", colour ? coloured : plain), buffer_text(&out));
        buffer_free(&out);
    }
    world_free(world);
}

Test(print, the_ground_shows_its_owner_and_its_gate)
{
    draws("a(2,2)", (Cell){3, 2}, ". ", ". ");
    draws("a(2,2)", (Cell){2, 2}, "a ", "\x1b[34ma \x1b[0m");
    draws("b(2,5)", (Cell){2, 5}, "b ", "\x1b[31mb \x1b[0m");
    draws("c(1,0)", (Cell){1, 0}, "c=", "\x1b[36mc=\x1b[0m");
    draws("d(8,7)", (Cell){8, 7}, "d ", "\x1b[33md \x1b[0m");
    draws("d(8,7)", (Cell){8, 5}, ".=", ".=");
}

Test(print, an_agent_hides_the_ground)
{
    draws("A1(2,2)", (Cell){2, 2}, "A1", "\x1b[1;7;34mA1\x1b[0m");
    draws("A0(2,2)", (Cell){2, 2}, "A0", "\x1b[1;7;34mA0\x1b[0m");
    draws("D3(0,3)", (Cell){0, 3}, "D3", "\x1b[1;7;33mD3\x1b[0m");
    draws("C2!(4,4)", (Cell){4, 4}, "C!", "\x1b[1;7;36mC!\x1b[0m");
    draws("d(4,4) B0(4,4)", (Cell){4, 4}, "B0", "\x1b[1;7;31mB0\x1b[0m");
}

static void has_lines(const char *expected, const char *actual, const char *call)
{
    for (int y = 0; *expected != '\0' || *actual != '\0'; y++) {
        const char *want = shown("%.*s", (int)strcspn(expected, "\n") + 1, expected);
        trying("row %d of %s", y, call);
        expect_text(want, shown("%.*s", (int)strcspn(actual, "\n") + 1, actual));
        expected += strlen(want);
        actual += strlen(want);
    }
}

Test(print, a_field_is_its_rows_with_every_other_one_set_in)
{
    for (int i = 0; i < 20; i++) {
        World *world = any_scene().world;
        const Board board = world_board(world);
        const bool colour = i % 2 == 1;
        Buffer expected = {0};
        Buffer actual = {0};
        trying("draw_field");
        for (Cell cell = {0, 0}; cell.y < board.height; cell.y++) {
            buffer_printf(&expected, cell.y % 2 == 0 ? "%3d  " : "%3d ", cell.y);
            for (cell.x = 0; board_has(board, cell); cell.x++) {
                draw_cell(&expected, world, cell, colour);
            }
            buffer_add(&expected, "\n");
        }
        draw_field(&actual, world, colour);
        has_lines(buffer_text(&expected), buffer_text(&actual),
                  colour ? "draw_field with colour" : "draw_field without colour");
        buffer_free(&expected);
        buffer_free(&actual);
        world_free(world);
    }
}
