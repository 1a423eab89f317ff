/* From the printed form of cards back to the cards. */
#ifndef OLD_MAID_READ_H
#define OLD_MAID_READ_H

#include <stdbool.h>

#include "common/problem.h"
#include "old-maid/hand.h"

/* Reads the cards in `line.text`, a string, into `*hand`. Letters may be in either
   case. Spaces may come before, between and after cards, but not inside one. A line
   with no cards is an empty hand. It does not look for repeated cards.

   A card has five parts: '[', a suit's letter or the joker's J, ':', a rank, and ']'.
   The rank is all the letters and digits that come next; the joker's is 0.

   If a part is wrong or missing, this returns false and leaves `*hand` alone. The
   problem gets a cause, in any words, and the place `line`, with its offset moved to
   where that part should begin. A card too many for a Hand is blamed at its '['. */
bool read_hand(Place line, Hand *hand, Problem *problem);

#endif
