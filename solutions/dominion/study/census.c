#include "dominion/study/census.h"

#include "common/buffer.h"

const int PURSES[PURSE_COUNT] = {5, 6, 8};

static void merge_turn(TurnTally *tally, const TurnTally *other)
{
    sums_merge(&tally->coins, &other->coins);
    sums_merge(&tally->points, &other->points);
    for (int i = 0; i < PURSE_COUNT; i++) {
        tally->reached[i] += other->reached[i];
    }
}

void census_merge(Census *census, const Census *other)
{
    summary_merge(&census->summary, &other->summary);
    census->missed_stacks += other->missed_stacks;
    for (int player = 0; player < MOST_PLAYERS; player++) {
        for (int i = 0; i < MOST_COUNTS; i++) {
            sums_merge(&census->counts[player][i], &other->counts[player][i]);
        }
        for (int turn = 0; turn < CENSUS_TURNS; turn++) {
            merge_turn(&census->turns[player][turn], &other->turns[player][turn]);
        }
    }
}

char *count_name(Count count, const Catalog *catalog, Language language)
{
    const char *name = catalog_name(catalog, count.card, language);
    return count.turn > 0 ? string_printf("%s@%d", name, count.turn)
                          : string_printf("%s", name);
}
