/* A quicker rules_first, for purchases. Going down a list, the processor guesses
   wrongly where it will stop, once or twice in every turn. Here tables that were made
   beforehand say, with no `if`, which rules are in the running. Bit i of a mask is rule
   i. */
#ifndef DOMINION_SHORTLIST_H
#define DOMINION_SHORTLIST_H

#include "dominion/strategy/rules.h"

enum { SHORTLIST_RULES = 32 }; /* any later rules are walked in the plain way */

typedef struct {
    const Rules *rules;
    size_t bytes;             /* of a CardSet, that have a rule's card in them */
    uint32_t offered[8][256]; /* by each byte of the options: rules for those cards */

    /* The first pile whose size some rule asks about; and, by that size, the rules that
       it does not shut out. */
    Card pile;
    uint32_t open[MOST_COPIES + 1];

    /* Each rule's card, and the rules whose conditions must still be tried. One more
       place, after the last, stands for all the later rules, or for passing. */
    Card cards[SHORTLIST_RULES + 1];
    uint64_t unsure;
} Shortlist;

/* `rules` is on loan, and must not change, for as long as the shortlist is used. */
void shortlist_make(Shortlist *shortlist, const Rules *rules);

/* The card of the rule that rules_first would give; NO_CARD if there is none. */
Card shortlist_first(const Shortlist *shortlist, const Game *game,
                     const Question *question);

#endif
