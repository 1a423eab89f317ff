/* The cards whose Effects are not in effects.c. */
#ifndef DOMINION_ACTIONS_H
#define DOMINION_ACTIONS_H

#include "dominion/data/game.h"

/* The part of a card that its row of data cannot say. */
typedef void (*Effect)(Game *game);

/* NULL if the card has none here. */
Effect actions_effect(Card card);

/* Moves a card from a zone into play, and resolves it. It spends no Action. */
FLATTENED OUT_OF_LINE void actions_play(Game *game, Card card, Zone from);

#endif
