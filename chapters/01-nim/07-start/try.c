#include "nim/start.h"

int main(void)
{
    const Console console = {.in = stdin, .out = stdout, .language = ENGLISH};
    const Lineup lineup = {
        .count = 2, .kinds = {PLAYER_HUMAN, PLAYER_HUMAN}, .max_take = 3};
    const int status = start_game(console, seating_new(lineup), NO_HEAP);
    printf("(start_game returned %d)\n", status);
    return 0;
}
