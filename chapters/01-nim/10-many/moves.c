/* Draws whose move each move is, as a table of three really reckons it. */
#include <stdio.h>

#include "nim/table.h"

enum { SEATS = 3, MOVES = 8 };

int main(void)
{
    static const char *const fills[SEATS] = {"#dce9f8", "#dcf0e0", "#fcedc6"};
    printf(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 440 106' "
        "font-family='sans-serif' font-size='15' fill='currentColor' "
        "text-anchor='middle'>\n"
        "<g fill='#666666' text-anchor='end'><text x='112' y='22'>moves so far</text>"
        "<text x='112' y='52'>moves %% 3</text><text x='112' y='87'>to "
        "move</text></g>\n");
    Table table = table_new(SEATS);
    for (int move = 0; move < MOVES; move++) {
        const int x = 124 + move * 38;
        printf("<text x='%d' y='22'>%d</text>\n", x + 19, move);
        printf("<text x='%d' y='52'>%d</text>\n", x + 19, move % SEATS);
        printf(
            "<rect x='%d' y='66' width='38' height='32' stroke='#666666' fill='%s'/>\n",
            x, fills[move % SEATS]);
        printf("<text x='%d' y='87'>%d</text>\n", x + 19, table_player(table));
        table = table_next(table);
    }
    printf("</svg>\n");
    return 0;
}
