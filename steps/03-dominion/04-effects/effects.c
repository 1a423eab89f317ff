/* Lesson:   chapters/03-dominion/04-effects/README.md
   Contract: solutions/dominion/eval/effects.h */
#include "dominion/eval/effects.h"

#include <stddef.h>

/* TODO: an Effect each for Council Room, Witch, Moneylender and Cellar, and then a
   table in which to find them. */

void effects_bonus(Game *game, const Bonus *bonus)
{
    /* TODO: give all five parts to game->player. */
}

void effects_resolve(Game *game, Card card)
{
    /* TODO: the news, the bonus, the booking of a Duration, and the card's Effect. */
}
