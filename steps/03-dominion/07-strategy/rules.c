/* Lesson:   chapters/03-dominion/07-strategy/README.md
   Contract: solutions/dominion/strategy/rules.h */
#include "dominion/strategy/rules.h"

#include <stdlib.h>

bool rules_add(Rules *rules, Rule rule)
{
    /* TODO: make room if the list is full, and then put the rule at its end. */
    return false;
}

const Rule *rules_first(const Rules *rules, const Game *game, const Question *question)
{
    /* TODO: the first whose card is an option and whose condition holds. */
    return NULL;
}

CardSet rules_holding(const Rules *rules, const Game *game, const Question *question)
{
    /* TODO: gather the cards of all whose conditions hold. */
    return 0;
}

void rules_free(Rules *rules)
{
    /* TODO: the conditions, then the array; and leave an empty list. */
}
