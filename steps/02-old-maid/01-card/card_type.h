/* Lesson: chapters/02-old-maid/01-card/README.md */
#ifndef OLD_MAID_CARD_TYPE_H
#define OLD_MAID_CARD_TYPE_H

#include <stdbool.h>
#include <stdint.h>

/* card.h includes this file before it defines Suit, so keep a suit as a number. */
typedef struct {
    /* TODO: replace this member with what a card must know. Then go to card.c. */
    int nothing_yet;
} Card;

#endif
