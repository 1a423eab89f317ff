/* Finding rules that cannot do what their author hopes. */
#ifndef DOMINION_WARNINGS_H
#define DOMINION_WARNINGS_H

#include "common/buffer.h"
#include "dominion/strategy/strategy.h"

/* Adds a line, "file:3: warning: ...", for each rule that can never fire. */
void warnings_find(Buffer *out, const char *file, const Strategy *strategy,
                   const Kingdom *kingdom);

#endif
