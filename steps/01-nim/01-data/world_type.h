/* Lesson: chapters/01-nim/01-data/README.md */
#ifndef NIM_WORLD_TYPE_H
#define NIM_WORLD_TYPE_H

typedef struct {
    /* TODO: replace this member with what the game must know. Then go to world.c. */
    int nothing_yet;
} World;

#endif
