/* Draws three worlds, each made by eval from the one above it. */
#include <stdio.h>

#include "old-maid/eval.h"

enum { WORLDS = 3, ROW_HEIGHT = 100, SEAT_WIDTH = 146, CARD_WIDTH = 56 };

static void draw_card(Card card, bool is_taken, int x, int y)
{
    printf("<rect x='%d' y='%d' width='52' height='30' rx='4' fill='%s' stroke='%s' "
           "stroke-width='%d'/>\n"
           "<text x='%d' y='%d' text-anchor='middle' font-family='monospace'>",
           x, y, is_taken ? "#fcedc6" : "#ffffff",
           is_taken ? "#946000" : "currentColor", is_taken ? 3 : 1, x + 26, y + 20);
    if (card_is_joker(card)) {
        printf("[J:0]</text>\n");
    } else {
        printf("[%c:%d]</text>\n", "DHSC"[card_suit(card)], card_rank(card));
    }
}

static void draw_world(const World *world, bool goes_on, int top)
{
    for (int seat = 0; seat < world_seat_count(world); seat++) {
        const int left = 2 + seat * SEAT_WIDTH;
        const bool draws = seat == world_drawer(world)->number;
        const bool gives = seat == world_giver(world)->number;
        printf("<rect x='%d' y='%d' width='140' height='64' fill='%s' stroke='%s'/>\n"
               "<text x='%d' y='%d'>seat %d%s%s</text>\n",
               left, top, draws ? "#dce9f8" : "none", draws ? "#1f5fa8" : "#666666",
               left + 10, top + 18, seat, draws ? ": drawer" : "",
               gives ? ": giver" : "");
        const Hand hand = world_hand(world, seat);
        for (int i = 0; i < hand_count(hand); i++) {
            draw_card(hand_card(hand, i), goes_on && gives && i == 0,
                      left + 10 + i * CARD_WIDTH, top + 27);
        }
    }
    if (goes_on) {
        printf("<path d='M218 %dv18' stroke='currentColor'/>"
               "<path d='M218 %dl-4-9h8z'/>\n"
               "<text x='230' y='%d' font-family='monospace'>world_go(0, …)</text>\n",
               top + 70, top + 96, top + 87);
    }
}

static Hand two(Card first, Card second)
{
    return hand_with(hand_with(hand_empty(), first), second);
}

int main(void)
{
    const Deal deal = {.seats = 3,
                       .hands = {two(card_new(HEARTS, 3), card_new(DIAMONDS, 9)),
                                 two(card_new(SPADES, 3), card_joker()),
                                 hand_with(hand_empty(), card_new(CLUBS, 9))}};
    Seat seats[MOST_SEATS];
    ring_link(seats, deal.seats);
    printf("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 440 268' "
           "font-family='sans-serif' font-size='14' fill='currentColor'>\n");
    World world = world_start(&deal, &seats[0]);
    for (int i = 0; i < WORLDS; i++) {
        draw_world(&world, i < WORLDS - 1, 2 + i * ROW_HEIGHT);
        world = world_go(0, &world);
    }
    printf("</svg>\n");
    return 0;
}
