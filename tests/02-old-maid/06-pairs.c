#include "02-old-maid/tables.h"

STEP_SUITE(pairs);

static void deals(Hand deck, int seats)
{
    Deal expected = {.seats = seats};
    for (int seat = 0; seat < seats; seat++) {
        expected.hands[seat] = hand_empty();
        for (int i = seat; i < hand_count(deck); i += seats) {
            expected.hands[seat] = hand_with(expected.hands[seat], hand_card(deck, i));
        }
    }
    trying("deal_out(%s, %d)", cards_of(deck), seats);
    advise("Every seat starts from hand_empty(), and gets one card at a time.");
    const Deal deal = deal_out(deck, seats);
    expect_that(deal.seats == seats, "should give a deal whose seats is %d, not %d",
                seats, deal.seats);
    for (int seat = 0; seat < seats; seat++) {
        const int due = hand_count(expected.hands[seat]);
        const int held = hand_count(deal.hands[seat]);
        expect_that(held == due, "should give seat %d a hand of %d, not of %d", seat,
                    due, held);
    }
    const char *text = deal_text(&expected);
    expect_same(text, deal_text(&deal));
}

Test(pairs, cards_are_dealt_one_at_a_time)
{
    deals(hand_of("[H:3][S:9][J:0][C:3][D:9]"), 2);
    for (int seats = FEWEST_SEATS; seats <= MOST_SEATS; seats++) {
        deals(any_hand(DECK_SIZE), seats);
        deals(any_hand(seats - 2), seats);
    }
}

static void discards(Hand hand, Hand kept, Hand gone)
{
    trying("pairs_discard(%s, &pairs)", cards_of(hand));
    Hand pairs = hand_of("[C:K]");
    const Hand left = pairs_discard(hand, &pairs);
    expect_same(cards_of(kept), cards_of(left));
    advise("That is what it left in `pairs`, which held [C:K] before the call.");
    expect_same(cards_of(gone), cards_of(pairs));
}

Test(pairs, pairs_go_and_the_rest_stay_in_order)
{
    static const char *const cases[][3] = {
        {"[H:3][S:3]", "", "[H:3][S:3]"},
        {"", "", ""},
        {"[H:J][J:0][S:9]", "[H:J][J:0][S:9]", ""},
        {"[H:3][S:3][C:3]", "[C:3]", "[H:3][S:3]"},
        {"[H:3][S:3][C:3][D:3]", "", "[H:3][S:3][C:3][D:3]"},
        {"[H:3][S:9][J:0][D:9][C:3][D:3]", "[J:0][D:3]", "[S:9][D:9][H:3][C:3]"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        discards(hand_of(cases[i][0]), hand_of(cases[i][1]), hand_of(cases[i][2]));
    }
}

Test(pairs, any_hand_is_split_the_same_way)
{
    for (int count = 1; count <= DECK_SIZE; count++) {
        const Hand hand = any_hand(count);
        int waiting[KING + 1] = {0}; /* by rank: 1 + an unpaired card's position */
        bool has_gone[DECK_SIZE] = {false};
        Hand gone = hand_empty();
        for (int i = 0; i < count; i++) {
            const Card card = hand_card(hand, i);
            int *partner = &waiting[card_is_joker(card) ? 0 : card_rank(card)];
            if (*partner > 0) {
                gone = hand_with(hand_with(gone, hand_card(hand, *partner - 1)), card);
                has_gone[*partner - 1] = has_gone[i] = true;
            }
            *partner = *partner > 0 ? 0 : i + 1;
        }
        Hand kept = hand_empty();
        for (int i = 0; i < count; i++) {
            kept = has_gone[i] ? kept : hand_with(kept, hand_card(hand, i));
        }
        discards(hand, kept, gone);
    }
}
