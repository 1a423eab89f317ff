/* One turn of the game. */
#ifndef SAMURAI_EVAL_H
#define SAMURAI_EVAL_H

#include "samurai/eval/referee.h"

/* Plays a turn in place, and allocates nothing. In this order:
     1. The agents move. That is noted in referee->moves.
     2. If the countdown is 0, the chosen lines are reversed, and if there were any it
        becomes LATER_COUNTDOWN. They are noted in referee->lines, whose count is 0
        if there were none. Then a countdown that is above 0 falls by one.
     3. Each samurai paints its cell. referee->painted says, for all sixteen agents,
        whether that changed the cell's owner.
     4. The referee surveys the world, and each siege in turn takes its cells.
     5. The progress counts the turn, and says who spans in that survey. */
void world_play(World *world, const Commands *commands, Referee *referee);

/* The same as a filter: `after` becomes the world that follows `before`. */
void world_go(World *after, const World *before, const Commands *commands,
              Referee *referee);

/* Whether all the turns have been played, or a span has ended the game: any span if
   profile_span_wins, and otherwise that of a team whose area no other team beats. */
bool world_is_over(const World *world);

#endif
