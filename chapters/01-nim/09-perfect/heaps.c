/* Draws the small heaps, won or lost, with the take that wins from each. */
#include <stdio.h>

#include "nim/perfect.h"

enum { MAX_TAKE = 3, HEAPS = 6 };

static int centre(int stones)
{
    return 40 + stones * 70;
}

static void draw_winning_take(int stones)
{
    const int take = perfect_take(stones, MAX_TAKE);
    const int to = centre(stones - take) + 16 - 8 * take;
    printf("<path d='M%d 80C%d %d %d %d %d 73' fill='none' stroke='#1f5fa8' "
           "stroke-width='1.5'/>\n",
           centre(stones), centre(stones), 70 - 26 * take, to, 70 - 26 * take, to);
    printf("<path d='M%d 80l-4-9h8z' fill='#1f5fa8'/>\n", to);
}

static void draw_heap(int stones)
{
    const bool wins = perfect_can_win(stones, MAX_TAKE);
    printf(
        "<rect x='%d' y='80' width='48' height='36' rx='6' fill='%s' stroke='%s'/>\n",
        centre(stones) - 24, wins ? "#dcf0e0" : "#fbe1dd",
        wins ? "#26733d" : "#b3362b");
    printf("<text x='%d' y='104'>%d</text>\n", centre(stones), stones);
    printf("<text x='%d' y='136'>%s</text>\n", centre(stones), wins ? "won" : "lost");
    if (wins && stones >= 2) {
        draw_winning_take(stones);
    }
}

int main(void)
{
    printf("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 430 146' "
           "font-family='sans-serif' font-size='15' fill='currentColor' "
           "text-anchor='middle'>\n");
    for (int stones = 0; stones < HEAPS; stones++) {
        draw_heap(stones);
    }
    printf("</svg>\n");
    return 0;
}
