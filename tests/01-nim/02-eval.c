#include "nim/eval.h"
#include "support/step.h"

STEP_SUITE(eval);

static const char *describe(World world)
{
    const int stones = world_stones(world);
    return shown("{%d stone%s, player %d}", stones, stones == 1 ? "" : "s",
                 world_player(world));
}

static void goes(int take, int stones, int player)
{
    const World before = world_new(stones, player);
    trying("world_go(%d, %s)", take, describe(before));
    const World after = world_go(take, before);
    expect_same(describe(world_new(stones - take, 3 - player)), describe(after));
}

static void is_over(int stones, int player)
{
    const World world = world_new(stones, player);
    trying("world_is_over(%s)", describe(world));
    expect_bool(stones <= 1, world_is_over(world));
}

static void wins(int stones, int player, int winner, const char *why)
{
    const World world = world_new(stones, player);
    trying("world_winner(%s)", describe(world));
    advise(why);
    expect_int(winner, world_winner(world));
}

Test(eval, a_move_takes_stones_and_passes_the_turn)
{
    goes(3, 15, 1);
    goes(2, 12, 2);
    goes(2, 2, 1);
    for (int i = 0; i < 200; i++) {
        const int stones = any_between(2, 1000);
        goes(any_between(1, stones), stones, any_between(1, 2));
    }
}

Test(eval, the_game_ends_below_two_stones)
{
    for (int stones = 15; stones >= 0; stones--) {
        is_over(stones, 1);
        is_over(stones, 2);
    }
    is_over(1000000, 1);
}

Test(eval, leaving_one_stone_wins)
{
    wins(1, 2, 1, "Player 2 is to move, so it was player 1 who left that stone.");
    wins(1, 1, 2, "Player 1 is to move, so it was player 2 who left that stone.");
}

Test(eval, taking_the_last_stone_loses)
{
    wins(0, 2, 2, "Player 2 is to move, so it was player 1 who took the last stone.");
    wins(0, 1, 1, "Player 1 is to move, so it was player 2 who took the last stone.");
}
