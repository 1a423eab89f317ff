/* Reading a condition. */
#ifndef DOMINION_FORMULA_H
#define DOMINION_FORMULA_H

#include "dominion/read/scanner.h"

enum { MOST_FORMULA_PARTS = 200 };

/* Reads as much of the line as is a condition. It is the caller's; NULL on failure. */
Condition *formula_read(Scanner *scanner, const Parameters *parameters,
                        Problem *problem);

/* Whether a condition gives this name a meaning of its own. */
bool formula_knows(const char *name);

#endif
