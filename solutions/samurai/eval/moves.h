/* Sixteen agents move at once. */
#ifndef SAMURAI_MOVES_H
#define SAMURAI_MOVES_H

#include "samurai/data/query.h"

typedef enum {
    FATE_PASSED,   /* it stays and thaws. An absent agent passes, whatever it is told */
    FATE_MOVED,    /* it reaches its target */
    FATE_REFUSED,  /* its command could not be obeyed: it stays and freezes */
    FATE_COLLIDED, /* another was allowed the same target: it stays and freezes */
} Fate;

typedef struct {
    Fate fate;
    Cell from;
    Cell to; /* the target if it moved or collided; otherwise the same as `from` */
} Move;

typedef struct {
    Move of[AGENTS];
} Moves;

/* What becomes of each command. Any command but PASS is refused if:
     - the agent is frozen, or the command is ILLEGAL;
     - the step leads NOWHERE (see board_step);
     - any agent stands on the target, even one that is about to leave; or
     - the agent is a samurai, and another team's dog is one step from the target.
       Steps through gates do not count here.
   Of the agents that are not refused, all that share a target collide. */
Moves moves_decide(const World *world, const Commands *commands);

/* Moves, freezes and thaws the agents. It changes nothing else. */
void moves_apply(World *world, const Moves *moves);

#endif
