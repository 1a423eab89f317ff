/* The statements that begin, end or leave a block: their jumps, and its locals.
   A failure is left in the emitter's parser. */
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
    int next_function;       /* the index of the one whose `func` comes next */
    bool may_declare;        /* `local` may come next */
    bool has_left_functions; /* a statement has stood outside them */
    bool is_addition;        /* see compile_addition */
    int value;               /* the slot of an addition's last line, or NONE */
} Compiler;

/* `if` and `while`, whose own charge is `cost`. */
void compile_opening(Compiler *compiler, const Statement *statement, int cost);

/* `elif` and `else`. */
void compile_branch(Compiler *compiler, const Statement *statement);

/* `endif` and `endwhile`, which must close a block that `opener` began. */
void compile_closing(Compiler *compiler, Token word, TokenKind opener);

/* `break` and `continue`. */
void compile_escape(Compiler *compiler, Token word);

void compile_func(Compiler *compiler, const Statement *statement);
void compile_endfunc(Compiler *compiler, Token word);
void compile_return(Compiler *compiler, const Statement *statement);

/* `local`, which fails unless it `is_first` in its block. */
void compile_local(Compiler *compiler, const Statement *statement, bool is_first);

/* Fails if a block is still open. */
void require_blocks_ended(Compiler *compiler);

#endif
