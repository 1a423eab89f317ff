/* Lesson:   chapters/02-old-maid/07-eval/README.md
   Contract: solutions/old-maid/eval.h */
#include "old-maid/eval.h"

World world_start(const Deal *deal, const Seat *first)
{
    /* TODO: give each seat its hand without the pairs, and then settle the roles. */
    return world_new(first);
}

World world_go(int position, const World *world)
{
    /* TODO: name each value in turn, from the card that is drawn to the next world. */
    return *world;
}

bool world_is_over(const World *world)
{
    /* TODO: is only one seat live? */
    return true;
}

int world_loser(const World *world)
{
    /* TODO: give back the number of that seat. */
    return 0;
}
