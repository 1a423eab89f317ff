/* The machine's instructions. A script is compiled to an array of them.

   Every variable, number and half-finished result has a numbered *slot*, and an
   instruction names the slots that it reads and writes. */
#ifndef GUNBAI_CODE_H
#define GUNBAI_CODE_H

#include <stdbool.h>
#include <stdint.h>

#include "common/buffer.h"

/* Each operation, with a letter for each operand that it uses, of a, b and c:
       w  a slot that it writes     r  a slot that it reads
       j  where it may jump to      n  a plain number
   A `w` or a `j` can only come first. */
#define OPERATIONS(X)                                                             \
    X(MOVE, "wr")              /* a = b */                                        \
    X(ADD, "wrr")              /* a = b + c */                                    \
    X(SUBTRACT, "wrr")         /* a = b - c */                                    \
    X(MULTIPLY, "wrr")         /* a = b * c */                                    \
    X(DIVIDE, "wrr")           /* a = b / c */                                    \
    X(REMAINDER, "wrr")        /* a = b % c */                                    \
    X(AND, "wrr")              /* a = b & c */                                    \
    X(OR, "wrr")               /* a = b | c */                                    \
    X(LESS, "wrr")             /* a = b < c */                                    \
    X(AT_MOST, "wrr")          /* a = b <= c */                                   \
    X(EQUAL, "wrr")            /* a = b == c */                                   \
    X(DIFFERENT, "wrr")        /* a = b != c */                                   \
    X(JUMP, "j")               /* go to a */                                      \
    X(UNLESS, "jr")            /* go to a unless b is true */                     \
    X(UNLESS_LESS, "jrr")      /* go to a unless b < c */                         \
    X(UNLESS_AT_MOST, "jrr")   /* go to a unless b <= c */                        \
    X(UNLESS_EQUAL, "jrr")     /* go to a unless b == c */                        \
    X(UNLESS_DIFFERENT, "jrr") /* go to a unless b != c */                        \
    X(LOOP, "j")               /* pass a checkpoint, and go back to a */          \
    X(GET, "wrr")              /* a = b[c] */                                     \
    X(OPEN, "wrr")             /* a = b[c], which is given a table if need be */  \
    X(SET, "rrr")              /* a[b] = c */                                     \
    X(SIZE, "wr")              /* a = $b */                                       \
    X(CALL, "wnr")             /* a = function b of the slots from c up */        \
    X(BUILTIN, "wnr")          /* a = built-in b of the slots from c up */        \
    X(RETURN, "r")             /* leave the function, with a */                   \
    X(CLEAR, "rn")             /* set b slots to 0, from a up */                  \
    X(PRINT, "r")              /* add a to the output */                          \
    X(SAY, "nn")               /* add b bytes of the program's strings, from a */ \
    X(TOIL, "n")               /* count a units of work that has no cost */       \
    X(HALT, "r")               /* end the run, with a as its result */

#define AS_ENUMERATOR(name, operands) OP_##name,
typedef enum { OPERATIONS(AS_ENUMERATOR) } Operation;
#undef AS_ENUMERATOR

enum { OPERATION_COUNT = OP_HALT + 1 };

typedef struct {
    uint16_t operation;
    uint16_t cost; /* charged before it acts */
    int32_t a, b, c;
} Instruction;

/* Its name as the list spells it: "ADD" for OP_ADD. */
const char *operation_name(Operation operation);

/* Its letters from the list: "wrr" for OP_ADD. */
const char *operation_operands(Operation operation);

/* Whether it writes a result to slot a. */
bool operation_writes(Operation operation);

/* Finds the operation whose name is exactly `name`. False if there is none. */
bool operation_find(const char *name, Operation *operation);

/* Adds the name, each operand that it uses, and the cost unless that is 0:
       UNLESS_LESS @7 s0 s-2 (cost 4)
   A slot has `s` in front, a place to jump to has `@`, and a number is bare. */
void instruction_show(Buffer *out, Instruction instruction);

#endif
