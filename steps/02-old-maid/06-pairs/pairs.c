/* Lesson:   chapters/02-old-maid/06-pairs/README.md
   Contract: solutions/old-maid/pairs.h */
#include "old-maid/pairs.h"

Deal deal_out(Hand deck, int seats)
{
    /* TODO: start every seat with an empty hand, and deal round the table. */
    return (Deal){0};
}

Hand pairs_discard(Hand hand, Hand *pairs)
{
    /* TODO: sort each card into those that are kept, or into `*pairs`. */
    *pairs = hand_empty();
    return hand;
}
