/* Turns at a round table. Only table.c may look inside a Table. */
#ifndef NIM_TABLE_H
#define NIM_TABLE_H

#include "nim/table_type.h"

enum { MOST_SEATS = 8 };

/* A table of `seats` players (2 to MOST_SEATS), with player 1 to move. */
Table table_new(int seats);

/* How many are playing. */
int table_seats(Table table);

/* Who is to move: 1 to the number of seats. */
int table_player(Table table);

/* The table after one move. After the last seat comes player 1 again.
   A game has at most 1,000,000 moves. */
Table table_next(Table table);

/* Who has lost, now that a move has left `stones` in the heap (0 or 1):
   the player who must take the last stone, or who has just done so. */
int table_loser(Table table, int stones);

#endif
