#include "dominion/study/pool.h"

#include <stdlib.h>

#include "common/memory.h"

enum { PART_COUNT = 4 };

typedef struct {
    void *bytes;
    size_t length;
} Part;

void pool_note(const Trial *trial, Cluster *cluster)
{
    for (int player = 0; player < trial->players; player++) {
        const TextFile *file = &trial->sources[player].file;
        cluster_note(cluster, file->bytes, file->length);
    }
    const Catalog *catalog = &trial->collection.catalog;
    for (Card card = 0; card < catalog->count; card++) {
        const CardInfo *info = &catalog->cards[card];
        const int numbers[] = {info->cost, (int)info->kinds, info->points,
                               info->returns};
        cluster_note(cluster, numbers, sizeof numbers);
        cluster_note(cluster, &info->now, sizeof info->now);
        cluster_note(cluster, &info->next, sizeof info->next);
    }
}

/* Where a trial's results lie in memory. All are whole numbers, so their sum is the
   same in any order. */
static void list_parts(Census *censuses, Sweep *sweep, Part parts[PART_COUNT])
{
    const size_t variants = (size_t)sweep->variants;
    parts[0] = (Part){censuses, variants * sizeof(Census)};
    parts[1] = (Part){&sweep->games, sizeof sweep->games};
    parts[2] = (Part){sweep->totals, variants * sizeof(WideSum)};
    parts[3] = (Part){sweep->products, variants * variants * sizeof(WideSum)};
}

static void merge_from(Trial *trial, const Cluster *cluster, int rank)
{
    Census *censuses = memory_new((size_t)trial->variant_count, sizeof(Census));
    Sweep sweep = sweep_new(trial->variant_count);
    Part parts[PART_COUNT];
    list_parts(censuses, &sweep, parts);
    for (int i = 0; i < PART_COUNT; i++) {
        cluster_receive(cluster, rank, parts[i].bytes, parts[i].length);
    }
    for (int variant = 0; variant < trial->variant_count; variant++) {
        census_merge(&trial->censuses[variant], &censuses[variant]);
    }
    sweep_merge(&trial->sweep, &sweep);
    sweep_free(&sweep);
    free(censuses);
}

/* Followers need the totals too: in a search, what is tried next depends on them. */
void pool_results(Trial *trial, const Cluster *cluster)
{
    Part parts[PART_COUNT];
    list_parts(trial->censuses, &trial->sweep, parts);
    if (cluster_leads(cluster)) {
        for (int rank = 1; rank <= cluster->followers; rank++) {
            merge_from(trial, cluster, rank);
        }
    } else {
        for (int i = 0; i < PART_COUNT; i++) {
            cluster_send(cluster, parts[i].bytes, parts[i].length);
        }
    }
    for (int i = 0; i < PART_COUNT; i++) {
        cluster_follow(cluster, parts[i].bytes, parts[i].length);
    }
}
