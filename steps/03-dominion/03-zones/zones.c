/* Lesson:   chapters/03-dominion/03-zones/README.md
   Contract: solutions/dominion/eval/zones.h */
#include "dominion/eval/zones.h"

void zones_move(Game *game, int player, Card card, Zone from, Zone to)
{
    /* TODO: one fewer here, one more there. */
}

void zones_refill(Game *game, int player)
{
    /* TODO: if the deck is empty, pour the discard pile into it with pile_add. */
}

Card zones_take(Game *game, int player, Zone to)
{
    /* TODO: refill if need be, then pile_take with this seat's own Random. */
    return NO_CARD;
}

void zones_draw(Game *game, int player, int count)
{
    /* TODO: settle any debt, fill the hand, and tell how many cards came. */
}

bool zones_gain(Game *game, int player, Card card, Zone to)
{
    /* TODO: from the Supply to the zone, and into ZONE_OWNED. */
    return false;
}

void zones_discard(Game *game, int player, Card card, Zone from)
{
    /* TODO: move it, and tell the news. */
}

void zones_trash(Game *game, int player, Card card, Zone from)
{
    /* TODO: move it, disown it, and tell the news. */
}

void zones_topdeck(Game *game, int player, Card card, Zone from)
{
    /* TODO: out of the zone and on to the deck with pile_put; tell the news. */
}
