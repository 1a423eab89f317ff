#ifndef DOMINION_WORLD_TYPE_H
#define DOMINION_WORLD_TYPE_H

#include <stdint.h>

#include "dominion/data/zone.h"

typedef struct {
    uint8_t counts[ZONE_COUNT][MOST_PLAYERS][CARD_LIMIT];
    uint8_t supply[CARD_LIMIT];
    CardSet stocked; /* it follows from `supply`, but every purchase asks for it */
} World;

#endif
