#include "nim/rules.h"
#include "support/step.h"

STEP_SUITE(rules);

static void largest(int stones, int max_take, int expected)
{
    trying("rules_largest_take(%d, %d)", stones, max_take);
    expect_int(expected, rules_largest_take(stones, max_take));
}

static void allows(int take, int stones, int max_take, bool expected)
{
    trying("rules_allow_take(%d, %d, %d)", take, stones, max_take);
    expect_bool(expected, rules_allow_take(take, stones, max_take));
}

static void starts(int stones, bool expected)
{
    trying("rules_allow_start(%d)", stones);
    expect_bool(expected, rules_allow_start(stones));
}

Test(rules, nobody_can_take_more_than_there_is)
{
    largest(2, 3, 2);
    largest(15, 3, 3);
    for (int max_take = 1; max_take <= 9; max_take++) {
        for (int stones = 0; stones <= 20; stones++) {
            largest(stones, max_take, stones < max_take ? stones : max_take);
        }
    }
}

Test(rules, a_take_is_from_one_to_the_largest)
{
    allows(2, 15, 3, true);
    allows(3, 15, 3, true);
    allows(4, 15, 3, false);
    allows(0, 15, 3, false);
    allows(3, 2, 3, false);
    for (int i = 0; i < 500; i++) {
        const int take = any_between(-2, 9);
        const int stones = any_between(0, 12);
        const int max_take = any_between(1, 7);
        allows(take, stones, max_take, take > 0 && take <= stones && take <= max_take);
    }
}

Test(rules, a_game_starts_with_ten_to_a_million_stones)
{
    starts(15, true);
    starts(10, true);
    starts(9, false);
    starts(0, false);
    starts(-15, false);
    starts(1000000, true);
    starts(1000001, false);
    for (int i = 0; i < 200; i++) {
        starts(any_between(10, 1000000), true);
        starts(any_between(1000001, 100000000), false);
    }
}
