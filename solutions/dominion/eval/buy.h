/* One purchase by `game->player`: a card, an Event or a Project. */
#ifndef DOMINION_BUY_H
#define DOMINION_BUY_H

#include "dominion/eval/offers.h"

enum { MOST_PROJECTS = 2 };

typedef enum {
    PURCHASE_PASS,
    PURCHASE_CARD,
    PURCHASE_EVENT,
    PURCHASE_PROJECT
} Purchase;

/* Which of those it would be to buy `card`. NO_CARD is a pass. */
Purchase buy_kind(const Game *game, Card card);

/* What the player can spend: the turn's coins and their seat's Coffers. */
int buy_funds(const Game *game);

/* All that the player could buy now; nothing, if no Buy is left. It must be within
   their funds, and one of these:
     a card that is in stock
     an Event of the kingdom, unless it is once a turn and in `turn.events_bought`
     a Project of the kingdom that they lack, if they have fewer than MOST_PROJECTS */
CardSet buy_options(const Game *game);

/* Buys one of those options, or passes. The funds must cover the `overpaid` too.

   A pass gives up all the Buys that are left, and does nothing else. Any other purchase
   uses one Buy. It is paid for in coins, with Coffers for what they lack. Then it is
   told as NEWS_BUY, with amount `overpaid`, and last it takes effect:
     a card     through offers_card
     an Event   joins `turn.events_bought`, and acts through offers_event
     a Project  joins the seat's `projects` */
void buy_make(Game *game, Card card, int overpaid);

#endif
