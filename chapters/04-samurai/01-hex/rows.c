/* Draws the coordinates of some cells, and the directions from an even and an odd row.
 */
#include "../picture.h"

static void put_around(Panel panel, Cell centre, const char *title)
{
    char label[32];
    put_title(panel, title);
    put_hexagon(panel, centre, TINTS[0]);
    for (Cell cell = panel.first; cell.y <= panel.last.y; cell.y++) {
        for (cell.x = panel.first.x; cell.x <= panel.last.x; cell.x++) {
            put_hexagon(panel, cell,
                        hex_distance(cell, centre) == 1 ? TINTS[3] : "none");
            snprintf(label, sizeof label, "%d,%d", cell.x, cell.y);
            put_label(panel, cell, "currentColor", label);
        }
    }
}

int main(void)
{
    const Panel panel = {{0, 0}, {4, 4}, 0};
    const Panel compass = panel_next(panel_next(panel));
    picture_begin(panel, 3);
    put_around(panel, (Cell){2, 2}, "from an even row");
    put_around(panel_next(panel), (Cell){2, 3}, "from an odd row");
    put_title(compass, "the directions");
    put_hexagon(compass, (Cell){2, 2}, TINTS[0]);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const Cell next = hex_neighbour((Cell){2, 2}, direction);
        put_hexagon(compass, next, TINTS[3]);
        put_label(compass, next, "currentColor", (char[]){'0' + direction, '\0'});
    }
    picture_end();
    return 0;
}
