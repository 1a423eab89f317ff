/* The language as its manual tells it: a plain walk over the tree, one charge at a
   time. It shares the parser, the tables and the built-ins with the real thing, and
   nothing of the compiler or of eval. */
#ifndef TESTS_GUNBAI_REFERENCE_H
#define TESTS_GUNBAI_REFERENCE_H

#include "gunbai/data/machine.h"

/* Runs a script that is known to compile. Of the machine it uses the dialect, the
   arena and the host, and it leaves the cost and the output there. */
Status reference_run(const char *script, Machine *machine);

#endif
