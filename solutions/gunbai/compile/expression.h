/* Trees to instructions. A failure is left in the emitter's parser. */
#ifndef GUNBAI_EXPRESSION_H
#define GUNBAI_EXPRESSION_H

#include "gunbai/compile/emitter.h"

/* Works out `node`, and gives the slot that then holds its value. For a variable or a
   number that is its own slot, and no instruction is needed. */
int emit_expression(Emitter *emitter, const Node *node);

/* target = value, but for the charge of the assignment itself. */
void emit_assignment(Emitter *emitter, const Node *target, const Node *value);

/* The symbol of `name`, which fails if that cannot be the name of a variable. */
Symbol *variable_symbol(Emitter *emitter, Token name);

#endif
