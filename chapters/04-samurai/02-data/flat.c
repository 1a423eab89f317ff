/* Draws the first rows of a field, and the same places laid end to end. */
#include "../picture.h"

enum { ROWS = 3, SLOT = 23, STRIP_TOP = 150 };

int main(void)
{
    const Board board = PICTURE_RULES.board;
    const Panel panel = {{0, 0}, {8, ROWS - 1}, 158};
    printf("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 626 205' "
           "font-family='sans-serif' "
           "font-size='13' text-anchor='middle' fill='currentColor'>\n");
    put_title(panel, "y × 9 + x");
    for (int place = 0; place < ROWS * board.width; place++) {
        const Cell cell = {place % board.width, place / board.width};
        const bool exists = board_has(board, cell);
        char label[16];
        snprintf(label, sizeof label, "%d", place);
        if (exists) {
            put_hexagon(panel, cell, TINTS[cell.y]);
            put_label(panel, cell, "currentColor", label);
        }
        printf(
            "<rect x='%d' y='%d' width='%d' height='28' fill='%s' stroke='#666666'/>\n"
            "<text x='%d' y='%d'>%s</text>\n",
            2 + place * SLOT, STRIP_TOP, SLOT, exists ? TINTS[cell.y] : "#eeeeee",
            2 + place * SLOT + SLOT / 2, STRIP_TOP + 19, exists ? label : "–");
        if (cell.x == board.width / 2) {
            printf("<text x='%d' y='%d'>row %d</text>\n", 2 + place * SLOT + SLOT / 2,
                   STRIP_TOP + 46, cell.y);
        }
    }
    picture_end();
    return 0;
}
