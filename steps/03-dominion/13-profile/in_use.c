/* Lesson:   chapters/03-dominion/13-profile/README.md
   Contract: solutions/dominion/data/in_use.h */
#include "dominion/data/in_use.h"

CardList in_use_list(CardSet cards)
{
    /* TODO: this is the one function that may look at every card. */
    return (CardList){0};
}

CardSet in_use_present(const CardList *list, const World *world, int player, Zone zone)
{
    /* TODO: a bit for each listed card that is there. */
    return 0;
}

int in_use_count(const CardList *list, const World *world, int player, Zone zone)
{
    /* TODO: add up their counts. */
    return 0;
}

int in_use_worth(const CardList *list, const int worth[CARD_LIMIT], const World *world,
                 int player, Zone zone)
{
    /* TODO: add up their counts, each times its worth. */
    return 0;
}
