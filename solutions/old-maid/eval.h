/* The rules. A seat is live while it holds cards; somebody always holds the joker, so
   at least one seat is live. The giver is always the next live seat after the drawer.
   When only one is left, that seat is both. */
#ifndef OLD_MAID_EVAL_H
#define OLD_MAID_EVAL_H

#include <stdbool.h>

#include "old-maid/pairs.h"
#include "old-maid/world.h"

/* The world before the first draw: each hand of the deal without its pairs, and the
   first live seat from `first` to draw. `first` is seat 0 of a ring of deal->seats. */
World world_start(const Deal *deal, const Seat *first);

/* The world after the drawer takes the giver's card at `position`, puts it last in
   their hand, and throws away the pair if it makes one. That becomes the last turn.
   Then the turn passes to the first seat after the drawer that is still live.
   The game must not be over, and the giver must have a card at `position`. */
World world_go(int position, const World *world);

/* Whether only one seat is live. */
bool world_is_over(const World *world);

/* The number of that seat. The game must be over. */
int world_loser(const World *world);

#endif
