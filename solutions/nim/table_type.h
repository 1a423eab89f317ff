#ifndef NIM_TABLE_TYPE_H
#define NIM_TABLE_TYPE_H

typedef struct {
    int seats;
    int moves; /* made so far, by all the players together */
} Table;

#endif
