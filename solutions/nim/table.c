#include "nim/table.h"

/* Who makes move number `move`, counting the moves from 0. */
static int player_of_move(Table table, int move)
{
    return move % table.seats + 1;
}

Table table_new(int seats)
{
    return (Table){.seats = seats, .moves = 0};
}

int table_seats(Table table)
{
    return table.seats;
}

int table_player(Table table)
{
    return player_of_move(table, table.moves);
}

Table table_next(Table table)
{
    return (Table){.seats = table.seats, .moves = table.moves + 1};
}

int table_loser(Table table, int stones)
{
    const int losing_move = stones == 0 ? table.moves - 1 : table.moves;
    return player_of_move(table, losing_move);
}
