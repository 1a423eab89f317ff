/* Draws the bits of two cards' kinds. */
#include <stdio.h>

#include "dominion/data/cards.h"

static void draw_row(int y, const char *name, unsigned kinds)
{
    printf("<text x='4' y='%d'>%s</text>\n", y + 20, name);
    for (int bit = 0; bit < 10; bit++) {
        const unsigned is_set = kinds >> bit & 1;
        const int x = 364 - 33 * bit;
        printf("<rect x='%d' y='%d' width='33' height='30' fill='%s' stroke='#666666'/>"
               "<text x='%d' y='%d' text-anchor='middle'>%u</text>\n",
               x, y, is_set ? "#dce9f8" : "none", x + 16, y + 20, is_set);
    }
    printf("<text x='402' y='%d'>= %u</text>\n", y + 20, kinds);
}

int main(void)
{
    static const char *const KINDS[] = {"Treasure", "Victory",  "Action",   "Curse",
                                        "Attack",   "Reaction", "Duration", "Night",
                                        "Event",    "Project"};
    puts("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 440 150' "
         "font-family='sans-serif' font-size='14' fill='currentColor'>");
    for (int bit = 0; bit < 10; bit++) {
        printf(
            "<text transform='translate(%d 64) rotate(-50)' fill='#666666'>%s</text>\n",
            380 - 33 * bit, KINDS[bit]);
    }
    draw_row(72, "Silver", cards_basic(SILVER)->kinds);
    draw_row(112, "Witch", KIND_ACTION | KIND_ATTACK);
    puts("</svg>");
    return 0;
}
