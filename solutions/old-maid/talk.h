/* What the game says outside a turn. As in print.h, each function prints nothing and
   returns a new string, which is the caller's to free. */
#ifndef OLD_MAID_TALK_H
#define OLD_MAID_TALK_H

#include "common/number.h"
#include "old-maid/console.h"
#include "old-maid/pairs.h"
#include "old-maid/world.h"

/* What each seat threw away from `deal`, and then the hands of its first `world`. */
char *talk_opening(Console console, const Deal *deal, const World *world);

/* Asks the person which of the giver's cards to take, counting from 1. */
char *talk_question(Console console, const World *world);

/* Says why `answer` is not the position of one of those cards. */
char *talk_refusal(Console console, const World *world, Number answer);

/* Names the loser of a game that is over. */
char *talk_ending(Console console, const World *world);

#endif
