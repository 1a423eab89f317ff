/* A second layout, with no counter: the players stand in a queue. */
#ifndef NIM_TABLE_TYPE_H
#define NIM_TABLE_TYPE_H

typedef struct {
    unsigned queue; /* four bits a player; the one to move is lowest */
} Table;

#endif
