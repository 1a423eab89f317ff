/* The numbers that a strategy can ask about a game. */
#ifndef DOMINION_QUANTITY_H
#define DOMINION_QUANTITY_H

#include "dominion/data/game.h"

typedef enum {
    /* These count one card, or a group of cards. */
    MEASURE_SUPPLY,
    MEASURE_OWNED,
    MEASURE_HAND,
    MEASURE_PLAY,
    MEASURE_DISCARD,
    MEASURE_DECK,
    MEASURE_OPPONENT, /* the most that any one opponent owns */
    /* These stand alone. */
    MEASURE_MONEY,
    MEASURE_COINS,
    MEASURE_COFFERS,
    MEASURE_ACTIONS,
    MEASURE_BUYS,
    MEASURE_TURN,
    MEASURE_POINTS,
    MEASURE_OPPONENT_POINTS,
    MEASURE_GAINS_TO_END,
    MEASURE_EMPTY_PILES,
    MEASURE_PLAYERS,
    MEASURE_GAINED,
    MEASURE_OVERPAID,
    MEASURE_BUYING,
    MEASURE_SOURCE, /* the number of the card that asks */
    MEASURE_COUNT
} Measure;

typedef struct {
    Measure measure;
    Card card;     /* the one to count; or NO_CARD, and then */
    CardSet group; /* these are counted together */
} Quantity;

/* Its value, as the player who is being asked sees it. */
int quantity_value(const Quantity *quantity, const Game *game,
                   const Question *question);

/* A player's `money`: see catalog_money. */
int quantity_money(const Game *game, int player);

/* The group that has this name, in any letter case: "Treasure". False if none has. */
bool quantity_group(const Catalog *catalog, const char *name, CardSet *group);

/* Their names, ending with NULL. */
extern const char *const GROUP_NAMES[];

#endif
