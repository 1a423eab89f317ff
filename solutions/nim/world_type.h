#ifndef NIM_WORLD_TYPE_H
#define NIM_WORLD_TYPE_H

typedef struct {
    int player; /* who is to move: 1 or 2 */
    int stones;
} World;

#endif
