#include "nim/seating.h"

#include "common/random.h"
#include "nim/perfect.h"
#include "nim/rules.h"

Seating seating_new(Lineup lineup)
{
    return (Seating){.lineup = lineup, .table = table_new(lineup.count)};
}

int seating_count(Seating seating)
{
    return table_seats(seating.table);
}

int seating_max_take(Seating seating)
{
    return seating.lineup.max_take;
}

int seating_player(Seating seating)
{
    return table_player(seating.table);
}

static PlayerKind kind_to_move(Seating seating)
{
    return seating.lineup.kinds[seating_player(seating) - 1];
}

bool seating_is_computer(Seating seating)
{
    return kind_to_move(seating) != PLAYER_HUMAN;
}

/* No heap comes twice in a game, so its size can pick the move's own generator. */
static int random_take(int stones, Lineup lineup)
{
    const Random random = random_stream(lineup.seed, (uint64_t)stones);
    const int largest = rules_largest_take(stones, lineup.max_take);
    return 1 + (int)random_below((uint32_t)largest, random).value;
}

int seating_choose(Seating seating, World world)
{
    if (kind_to_move(seating) == PLAYER_PERFECT) {
        return perfect_take(world_stones(world), seating.lineup.max_take);
    }
    return random_take(world_stones(world), seating.lineup);
}

Seating seating_next(Seating seating)
{
    return (Seating){.lineup = seating.lineup, .table = table_next(seating.table)};
}

int seating_loser(Seating seating, World world)
{
    return table_loser(seating.table, world_stones(world));
}
