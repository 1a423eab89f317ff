#include "nim/loop.h"

int main(void)
{
    const Console console = {.in = stdin, .out = stdout, .language = ENGLISH};
    const Lineup lineup = {
        .count = 2, .kinds = {PLAYER_HUMAN, PLAYER_RANDOM}, .max_take = 3, .seed = 1};
    if (!loop_play(console, seating_new(lineup), world_new(7, 1))) {
        printf("\n(loop_play returned false)\n");
    }
    return 0;
}
