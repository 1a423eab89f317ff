#ifndef OLD_MAID_TURN_H
#define OLD_MAID_TURN_H

#include "old-maid/hand.h"

/* What happened in one turn. The rules never ask: it is kept so that print can tell. */
typedef struct {
    int giver;  /* the number of the seat that lost the card */
    int drawer; /* and of the seat that took it */
    Card card;
    Hand pair; /* what the drawer threw away: two cards, or none */
} Turn;

#endif
