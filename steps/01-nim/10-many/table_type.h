/* Lesson: chapters/01-nim/10-many/README.md */
#ifndef NIM_TABLE_TYPE_H
#define NIM_TABLE_TYPE_H

typedef struct {
    /* TODO: replace this member with the least that a table must know. */
    int nothing_yet;
} Table;

#endif
