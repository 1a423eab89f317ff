/* A second layout, as unlike the book's as we could make it: one number. */
#ifndef NIM_WORLD_TYPE_H
#define NIM_WORLD_TYPE_H

typedef struct {
    long long signed_heap; /* the stones plus one; negative when player 2 is to move */
} World;

#endif
