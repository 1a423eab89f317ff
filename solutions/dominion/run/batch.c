#include "dominion/run/batch.h"

long long batch_block_count(const Batch *batch)
{
    return (batch->games + batch->block_size - 1) / batch->block_size;
}

Block batch_block(const Batch *batch, long long index)
{
    const long long first = index * batch->block_size;
    const long long left = batch->games - first;
    return (Block){.first = first,
                   .count = left < batch->block_size ? left : batch->block_size};
}

static void run_in_order(const Batch *batch, long long blocks)
{
#pragma omp parallel for num_threads(batch->threads) schedule(dynamic) ordered
    for (long long index = 0; index < blocks; index++) {
        void *result = batch->play(batch->context, batch_block(batch, index));
#pragma omp ordered
        batch->merge(batch->context, result);
    }
}

/* Here a quick thread never has to wait for a slow one to finish its block. */
static void run_in_any_order(const Batch *batch, long long blocks)
{
#pragma omp parallel for num_threads(batch->threads) schedule(dynamic)
    for (long long index = 0; index < blocks; index++) {
        void *result = batch->play(batch->context, batch_block(batch, index));
#pragma omp critical
        batch->merge(batch->context, result);
    }
}

void batch_run(const Batch *batch)
{
    if (batch->in_order) {
        run_in_order(batch, batch_block_count(batch));
    } else {
        run_in_any_order(batch, batch_block_count(batch));
    }
}
