#include "nim/table.h"

enum { BITS = 4, MASK = 0xf };

Table table_new(int seats)
{
    Table table = {0};
    for (int player = seats; player >= 1; player--) {
        table.queue = table.queue << BITS | (unsigned)player;
    }
    return table;
}

int table_seats(Table table)
{
    int seats = 1;
    for (unsigned rest = table.queue >> BITS; rest != 0; rest >>= BITS) {
        seats++;
    }
    return seats;
}

int table_player(Table table)
{
    return (int)(table.queue & MASK);
}

static int back_of_queue(Table table)
{
    return BITS * (table_seats(table) - 1);
}

Table table_next(Table table)
{
    return (Table){table.queue >> BITS | (table.queue & MASK) << back_of_queue(table)};
}

int table_loser(Table table, int stones)
{
    return stones == 1 ? table_player(table)
                       : (int)(table.queue >> back_of_queue(table));
}
