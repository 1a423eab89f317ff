/* Dealing: the starting cards, and each new hand. Both are left to luck unless an
   experiment has stacked them. */
#ifndef DOMINION_DEAL_H
#define DOMINION_DEAL_H

#include "dominion/eval/zones.h"

enum { HAND_SIZE = 5, MOST_STACKS = 16 };

/* Cards to be drawn first for one turn. Those past a full hand wait on the deck. */
typedef struct {
    int turn;
    CardList cards;
} Stack;

/* How one player's cards are dealt. {0} is the ordinary way. */
struct Deal {
    bool replaces_start; /* these three, from the Supply, are the starting cards: */
    CardList hand, deck, discard; /* with no `hand`, five are drawn */
    bool keeps_order;             /* of `deck`, whose first card is on top */
    int stack_count;
    Stack stacks[MOST_STACKS];
};

/* Gives a player their starting cards and first hand. `deal` may be NULL; if not, it
   is on loan for the whole game. */
void deal_start(Game *game, int player, const Deal *deal);

/* Draws `count` cards as the hand for the player's next turn. */
void deal_hand(Game *game, int player, int count);

/* The stack for a first hand with so many Coppers, from 2 to 5. */
Stack deal_opening(int coppers);

#endif
