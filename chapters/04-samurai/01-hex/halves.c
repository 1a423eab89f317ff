/* Draws hex_across for each cell, and a shortest walk between two of them. */
#include "../picture.h"

int main(void)
{
    const Panel panel = {{0, 1}, {7, 4}, 0};
    const Cell goal = {5, 4};
    picture_begin(panel, 1);
    put_title(panel, "half cells from the west");
    Cell walker = {1, 1};
    put_hexagon(panel, walker, TINTS[0]);
    while (!hex_equal(walker, goal)) {
        walker = hex_neighbour(walker, walker.y < goal.y ? 3 : 2);
        put_hexagon(panel, walker, hex_equal(walker, goal) ? TINTS[0] : TINTS[3]);
    }
    for (Cell cell = panel.first; cell.y <= panel.last.y; cell.y++) {
        for (cell.x = 0; cell.x <= panel.last.x; cell.x++) {
            char label[16];
            snprintf(label, sizeof label, "%d", hex_across(cell));
            put_hexagon(panel, cell, "none");
            put_label(panel, cell, "currentColor", label);
        }
    }
    picture_end();
    return 0;
}
