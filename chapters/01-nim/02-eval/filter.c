/* Draws one move, with the worlds that eval really takes and gives. */
#include <stdio.h>

#include "nim/eval.h"

static void draw_world(World world, int left)
{
    printf("<rect x='%d' y='20' width='130' height='110' rx='6' fill='#dce9f8' "
           "stroke='#1f5fa8'/>\n",
           left);
    for (int i = 0; i < world_stones(world); i++) {
        printf("<circle cx='%d' cy='%d' r='8'/>\n", left + 21 + i % 5 * 22,
               84 - i / 5 * 22);
    }
    printf("<text x='%d' y='118' text-anchor='middle'>player %d</text>\n", left + 65,
           world_player(world));
}

int main(void)
{
    const int take = 3;
    const World before = world_new(15, 1);
    printf("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 440 140' "
           "font-family='sans-serif' font-size='15' fill='currentColor'>\n");
    draw_world(before, 2);
    draw_world(world_go(take, before), 308);
    printf("<path d='M134 85H166M268 85H298M220 34V57' stroke='currentColor'/>\n"
           "<path d='M172 85l-9-4v8zM306 85l-9-4v8zM220 65l-4-9h8z'/>\n"
           "<rect x='172' y='65' width='96' height='40' fill='#fcedc6' "
           "stroke='#946000'/>\n"
           "<text x='220' y='90' text-anchor='middle' "
           "font-family='monospace'>world_go</text>\n"
           "<text x='220' y='26' text-anchor='middle'>take %d</text>\n</svg>\n",
           take);
    return 0;
}
