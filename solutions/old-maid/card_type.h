#ifndef OLD_MAID_CARD_TYPE_H
#define OLD_MAID_CARD_TYPE_H

#include <stdint.h>

/* A byte for each, because cards are copied by the handful. */
typedef struct {
    uint8_t suit;
    uint8_t rank; /* 0 for the joker, whose suit is 0 too */
} Card;

#endif
