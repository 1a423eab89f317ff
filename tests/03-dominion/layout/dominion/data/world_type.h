/* A second layout: a record for each card, where the book has a row for each zone. */
#ifndef DOMINION_WORLD_TYPE_H
#define DOMINION_WORLD_TYPE_H

#include "dominion/data/zone.h"

typedef struct {
    struct {
        short unsold;
        short lying[ZONE_COUNT][MOST_PLAYERS];
    } by_card[CARD_LIMIT];
} World;

#endif
