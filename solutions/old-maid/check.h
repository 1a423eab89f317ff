/* A test of eval that needs no expected answer. */
#ifndef OLD_MAID_CHECK_H
#define OLD_MAID_CHECK_H

#include <stdbool.h>

#include "common/problem.h"
#include "old-maid/world.h"

/* Whether `after` could follow from the sound world `before` by one draw. It asks these
   five things and no others; in particular, a hand's cards may be in any order.

   1. Each card of `before` is now in exactly one place, a hand or the last turn's pair,
      and no other card has appeared.
   2. The last turn's pair is no cards, or two that do pair.
   3. No hand holds a pair.
   4. The giver of `before` has one card fewer. Every other seat but its drawer has as
      many as it had.
   5. The drawer and the giver of `after` both hold cards.

   If one of them is untrue it returns false, and the problem's cause says which. */
bool check_draw(const World *before, const World *after, Problem *problem);

#endif
