/* No scan has an `if` in it. What a hand holds is luck, so the processor would often
   guess such a branch wrongly, and a wrong guess costs more than a whole scan. */
#include "dominion/data/in_use.h"

CardList in_use_list(CardSet cards)
{
    CardList list = {0};
    for (Card card = 0; card < CARD_LIMIT; card++) {
        if (set_has(cards, card)) {
            list.cards[list.count++] = (uint8_t)card;
        }
    }
    return list;
}

CardSet in_use_present(const CardList *list, const World *world, int player, Zone zone)
{
    CardSet present = 0;
    for (int i = 0; i < list->count; i++) {
        const Card card = list->cards[i];
        const CardSet is_there = world_count(world, player, zone, card) > 0;
        present |= is_there << card;
    }
    return present;
}

int in_use_count(const CardList *list, const World *world, int player, Zone zone)
{
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        count += world_count(world, player, zone, list->cards[i]);
    }
    return count;
}

int in_use_worth(const CardList *list, const int worth[CARD_LIMIT], const World *world,
                 int player, Zone zone)
{
    int total = 0;
    for (int i = 0; i < list->count; i++) {
        const Card card = list->cards[i];
        total += worth[card] * world_count(world, player, zone, card);
    }
    return total;
}
