/* Reading a position from its text. book/manual/samurai-positions.md has the format. */
#ifndef SAMURAI_POSITION_READ_H
#define SAMURAI_POSITION_READ_H

#include "common/problem.h"
#include "samurai/data/position.h"

/* The position in a file, or NULL. The path "-" is standard input. */
Position *position_load(const char *path, Problem *problem);

/* The same, from text that is in memory. `name` is what errors call it. */
Position *position_parse(const char *name, const char *text, Problem *problem);

#endif
