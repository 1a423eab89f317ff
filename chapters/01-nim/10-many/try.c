#include <stdio.h>

#include "nim/table.h"

int main(void)
{
    Table table = table_new(3);
    printf("Six moves at a table of three are made by:");
    for (int move = 0; move < 6; move++) {
        printf(" %d", table_player(table));
        table = table_next(table);
    }
    printf("\nIf they leave one stone, player %d loses.\n", table_loser(table, 1));
    printf("If they leave none, player %d loses.\n", table_loser(table, 0));
    return 0;
}
