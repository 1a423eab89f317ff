/* One line's statement to instructions. A failure is left in the emitter's parser. */
#ifndef GUNBAI_LINE_H
#define GUNBAI_LINE_H

#include "gunbai/compile/blocks.h"

void compile_statement(Compiler *compiler, const Statement *statement);

/* Ends the code, with HALT; or fails if a block is open. */
void compile_end(Compiler *compiler);

#endif
