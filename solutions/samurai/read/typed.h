/* What a person types at the prompt. */
#ifndef SAMURAI_TYPED_H
#define SAMURAI_TYPED_H

#include <stdio.h>

#include "samurai/data/agent.h"

enum { TYPED_SIZE = 1024 };

typedef enum {
    TYPED_MOVES,
    TYPED_AGAIN, /* an empty line */
    TYPED_AUTO,
    TYPED_SAVE,
    TYPED_HELP,
    TYPED_QUIT,
    TYPED_NONSENSE,
    TYPED_NOTHING, /* the input has ended */
} TypedKind;

typedef struct {
    TypedKind kind;
    int commands[TEAM_SIZE]; /* for TYPED_MOVES */
    int turns;               /* for TYPED_AUTO */
    char path[TYPED_SIZE];   /* for TYPED_SAVE */
} Typed;

/* Reads one whole line, however long. */
Typed typed_read(FILE *in);

#endif
