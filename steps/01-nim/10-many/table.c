/* Lesson:   chapters/01-nim/10-many/README.md
   Contract: solutions/nim/table.h
   Design the type first, in table_type.h beside this file. */
#include "nim/table.h"

Table table_new(int seats)
{
    /* TODO: a table at which nobody has moved. */
    return (Table){0};
}

int table_seats(Table table)
{
    /* TODO: give back the number of players. */
    return 2;
}

int table_player(Table table)
{
    /* TODO: work out who is to move. */
    return 1;
}

Table table_next(Table table)
{
    /* TODO: the same table, one move later. */
    return table;
}

int table_loser(Table table, int stones)
{
    /* TODO: who took the last stone, or has to? */
    return 1;
}
