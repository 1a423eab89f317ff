/* Statements to instructions: blocks, their locals and their jumps. */
#ifndef GUNBAI_BLOCKS_H
#define GUNBAI_BLOCKS_H

#include "gunbai/compile/emitter.h"
#include "gunbai/read/statement.h"

/* A block that has begun and not yet ended. */
typedef struct {
    Token opener; /* its func, if or while */
    int line;     /* of that */
    bool has_else;
    int top;   /* a loop's test, or a function's index */
    int skip;  /* the jump that a false condition takes, or NONE */
    int exits; /* the last jump to its end; each holds the index of the one before */
    int first_slot;  /* of its locals */
    int first_local; /* in the program's list */
} Block;

typedef struct {
    Emitter emitter;
    Block blocks[MOST_NESTING];
    int depth;
    int local_count;         /* in scope */
    bool may_declare;        /* `local` may come next */
    bool has_left_functions; /* a statement has stood outside them */
    bool is_addition;        /* see compile_addition */
    int value;               /* the slot of an addition's last line, or NONE */
} Compiler;

/* A failure is left in the emitter's parser. */
void compile_statement(Compiler *compiler, const Statement *statement);

/* Ends the code, with HALT; or fails if a block is open. */
void compile_end(Compiler *compiler);

#endif
