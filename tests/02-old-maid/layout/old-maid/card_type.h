#ifndef OLD_MAID_CARD_TYPE_H
#define OLD_MAID_CARD_TYPE_H

/* A second design: one number, with the ranks together and the joker last. */
typedef struct {
    int code;
} Card;

#endif
