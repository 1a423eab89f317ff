/* An expression as a tree. Its nodes live in an arena, and borrow the script's text. */
#ifndef GUNBAI_TREE_H
#define GUNBAI_TREE_H

#include <stdbool.h>

#include "gunbai/read/token.h"

typedef enum {
    NODE_LEAF,   /* a number, a name or a string: see its token */
    NODE_UNARY,  /* token operand */
    NODE_BINARY, /* left token right */
    NODE_INDEX,  /* left [ right ] */
    NODE_CALL,   /* token ( arguments ) */
} NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind; /* says which member of the union is in use */
    int height;    /* 1 for a leaf */
    Token token;
    union {
        const Node *operand;
        struct {
            const Node *left, *right;
        };
        const Node *arguments; /* the first, or NULL */
    };
    const Node *next; /* the one after it in a list, such as that of arguments */
    bool calls;       /* whether there is a call anywhere in it */
    bool equates;     /* whether there is an == or a != */
};

#endif
