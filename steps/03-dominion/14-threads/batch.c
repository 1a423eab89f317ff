/* Lesson:   chapters/03-dominion/14-threads/README.md
   Contract: solutions/dominion/run/batch.h */
#include "dominion/run/batch.h"

long long batch_block_count(const Batch *batch)
{
    /* TODO: a short block at the end counts too. */
    return 0;
}

Block batch_block(const Batch *batch, long long index)
{
    /* TODO: where it starts, and how many games it has. */
    return (Block){0};
}

void batch_run(const Batch *batch)
{
    /* TODO: first make it right with a plain loop. Then share that loop out. */
}
