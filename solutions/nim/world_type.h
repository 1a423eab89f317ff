#ifndef NIM_WORLD_TYPE_H
#define NIM_WORLD_TYPE_H

typedef struct {
    int stones;
    int player; /* who is to move: 1 or 2 */
} World;

#endif
