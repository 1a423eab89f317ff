#include "nim/eval.h"
#include "nim/table.h"
#include "support/step.h"

STEP_SUITE(table);

static Table after_moves(int seats, int moves)
{
    Table table = table_new(seats);
    for (int move = 0; move < moves; move++) {
        table = table_next(table);
    }
    return table;
}

static void stands(int seats, int moves)
{
    trying("table_seats, at a table of %d when the count of moves is %d,", seats,
           moves);
    const Table table = after_moves(seats, moves);
    expect_int(seats, table_seats(table));
    trying("table_player, at a table of %d when the count of moves is %d,", seats,
           moves);
    expect_int(moves % seats + 1, table_player(table));
}

static void loses(int seats, int moves, int stones, int expected)
{
    trying("table_loser, at a table of %d when move %d has left %s,", seats, moves,
           stones == 1 ? "one stone" : "no stone");
    expect_int(expected, table_loser(after_moves(seats, moves), stones));
}

Test(table, the_turn_goes_round)
{
    for (int seats = 3; seats <= MOST_SEATS; seats++) {
        for (int moves = 0; moves <= 2 * seats + 1; moves++) {
            stands(seats, moves);
        }
    }
    stands(7, 1000000);
}

Test(table, a_move_makes_a_new_table_and_leaves_the_old)
{
    trying("old = table_new(5); next = table_next(old); table_new(3); their players");
    const Table old = table_new(5);
    const Table next = table_next(old);
    table_new(3);
    expect_same("1 of 5 and 2 of 5",
                shown("%d of %d and %d of %d", table_player(old), table_seats(old),
                      table_player(next), table_seats(next)));
}

Test(table, the_last_stone_names_the_loser)
{
    for (int seats = 3; seats <= MOST_SEATS; seats++) {
        for (int moves = 1; moves <= 2 * seats + 1; moves++) {
            loses(seats, moves, 1, moves % seats + 1);
            loses(seats, moves, 0, (moves - 1) % seats + 1);
        }
    }
}

Test(table, a_table_of_two_agrees_with_the_world)
{
    for (int game = 0; game < 100; game++) {
        World world = world_new(any_between(10, 30), 1);
        int moves = 0;
        for (; !world_is_over(world); moves++) {
            trying("table_player, at a table of 2 when the count of moves is %d,",
                   moves);
            expect_int(world_player(world), table_player(after_moves(2, moves)));
            world = world_go(any_between(1, 2), world);
        }
        loses(2, moves, world_stones(world), 3 - world_winner(world));
    }
}
