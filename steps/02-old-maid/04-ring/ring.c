/* Lesson:   chapters/02-old-maid/04-ring/README.md
   Contract: solutions/old-maid/ring.h */
#include "old-maid/ring.h"

void ring_link(Seat seats[], int count)
{
    /* TODO: give each seat its number, and the address of the seat after it. */
}

int ring_length(const Seat *start)
{
    /* TODO: follow the pointers until you are back, counting as you go. */
    return 0;
}

void ring_print(FILE *out, const Seat *start)
{
    /* TODO: go round once more, printing. */
}
