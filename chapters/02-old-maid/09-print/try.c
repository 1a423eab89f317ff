#include "old-maid/deck.h"
#include "old-maid/eval.h"
#include "old-maid/print.h"

int main(void)
{
    Random random = {.state = 2};
    const Deal deal = deal_out(deck_shuffled(deck_new(), &random), 3);
    Seat seats[MOST_SEATS];
    ring_link(seats, deal.seats);
    const Console english = {.out = stdout, .language = ENGLISH};
    const Console japanese = {.out = stdout, .language = JAPANESE};

    const World start = world_start(&deal, &seats[0]);
    const World next = print_turn(english, world_go(0, &start));
    print_turn(japanese, world_go(0, &next));
    return 0;
}
