/* Deals and worlds for the tests to write and to show, as "[H:3] | - | [S:3][J:0]". */
#ifndef OLD_MAID_TESTS_TABLES_H
#define OLD_MAID_TESTS_TABLES_H

#include "02-old-maid/cards.h"
#include "old-maid/pairs.h"
#include "old-maid/world.h"

static inline Deal deal_of(const char *text)
{
    Deal deal = {.seats = 1, .hands = {hand_of(text)}};
    for (text = strchr(text, '|'); text != NULL; text = strchr(text + 1, '|')) {
        deal.hands[deal.seats++] = hand_of(text + 2);
    }
    return deal;
}

static inline const char *deal_text(const Deal *deal)
{
    Buffer text = {0};
    for (int seat = 0; seat < deal->seats && seat < MOST_SEATS; seat++) {
        buffer_add(&text, seat == 0 ? "" : " | ");
        add_cards(&text, deal->hands[seat]);
    }
    return shown_from(&text);
}

/* It links a ring in `seats`, which must last as long as the world. */
static inline World world_of(const char *text, int drawer, int giver, Seat seats[])
{
    const Deal deal = deal_of(text);
    ring_link(seats, deal.seats);
    World world = world_new(&seats[0]);
    for (int seat = 0; seat < deal.seats; seat++) {
        world = world_with_hand(&world, seat, deal.hands[seat]);
    }
    return world_with_roles(&world, &seats[drawer], &seats[giver]);
}

static inline const char *hands_text(const World *world)
{
    Deal deal = {.seats = world_seat_count(world)};
    for (int seat = 0; seat < deal.seats; seat++) {
        deal.hands[seat] = world_hand(world, seat);
    }
    return deal_text(&deal);
}

static inline const char *world_text(const World *world)
{
    return shown("{%s, drawer %d, giver %d}", hands_text(world),
                 world_drawer(world)->number, world_giver(world)->number);
}

static inline const char *turn_text(Turn turn)
{
    return shown("{giver %d, drawer %d, card %s, pair %s}", turn.giver, turn.drawer,
                 name_of(number_of(turn.card)), cards_of(turn.pair));
}

#endif
