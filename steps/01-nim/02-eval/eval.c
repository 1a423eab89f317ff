/* Lesson:   chapters/01-nim/02-eval/README.md
   Contract: solutions/nim/eval.h */
#include "nim/eval.h"

World world_go(int take, World world)
{
    /* TODO: return the world as it is after this move. */
    return world;
}

bool world_is_over(World world)
{
    /* TODO: is there anything left to decide? */
    return false;
}

int world_winner(World world)
{
    /* TODO: a game can end in two ways. Who has won in each? */
    return 0;
}
