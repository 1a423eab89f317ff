/* The world: how many of each card are in the Supply, and in each zone of each player.
   Only world.c may look inside one. Copying a World with = copies all of it.

   A card is any number below CARD_LIMIT, and a player any below MOST_PLAYERS.
   Callers keep every count between 0 and MOST_COPIES. */
#ifndef DOMINION_WORLD_H
#define DOMINION_WORLD_H

#include "dominion/data/world_type.h"
#include "dominion/data/zone.h"

/* Makes every count 0, whatever `*world` held before. */
void world_clear(World *world);

/* How many of this card are left in the Supply. */
int world_supply(const World *world, Card card);
void world_set_supply(World *world, Card card, int count);

/* The cards of which the Supply has at least one. */
CardSet world_stocked(const World *world);

/* How many of this card the player has in that zone. */
int world_count(const World *world, int player, Zone zone, Card card);

/* Changes that one count by `change`, which may be negative. */
void world_add(World *world, int player, Zone zone, Card card, int change);

/* Empties one of a player's zones into a different one. */
void world_move_all(World *world, int player, Zone from, Zone to);

#endif
