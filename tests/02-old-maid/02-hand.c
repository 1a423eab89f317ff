#include "02-old-maid/cards.h"

STEP_SUITE(hand);

/* What a hand of these card numbers should show, leaving out the one at `skip`. */
static const char *listed(const int numbers[], int count, int skip)
{
    Buffer text = {0};
    for (int i = 0; i < count; i++) {
        if (i != skip) {
            buffer_add(&text, name_of(numbers[i]));
        }
    }
    return text.length == 0 ? "-" : shown_from(&text);
}

static Hand build(int numbers[], int count)
{
    trying("hand_count(hand_empty())");
    Hand hand = hand_empty();
    expect_int(0, hand_count(hand));
    for (int i = 0; i < count; i++) {
        numbers[i] = (20 * i + 16) % DECK_SIZE;
        trying("hand_with(%s, %s)", listed(numbers, i, -1), name_of(numbers[i]));
        hand = hand_with(hand, card_number(numbers[i]));
        advise("The tests read a hand with your hand_count and hand_card.");
        expect_same(listed(numbers, i + 1, -1), cards_of(hand));
    }
    return hand;
}

static void removes_each(int count)
{
    int numbers[DECK_SIZE];
    const Hand hand = build(numbers, count);
    for (int position = 0; position < count; position++) {
        trying("hand_without(%s, %d)",
               count == DECK_SIZE ? "a hand of 53 cards" : cards_of(hand), position);
        const Hand fewer = hand_without(hand, position);
        expect_same(listed(numbers, count, position), cards_of(fewer));
        trying("hand_with, on what that gave,");
        const Hand refilled = hand_with(fewer, card_joker());
        expect_same(shown("%s[J:0]", count == 1 ? "" : cards_of(fewer)),
                    cards_of(refilled));
        advise("Each call works on a copy, and the hand that it was given stays.");
        expect_same(listed(numbers, count, -1), cards_of(hand));
    }
}

Test(hand, a_hand_grows_to_a_whole_deck)
{
    int numbers[DECK_SIZE];
    build(numbers, DECK_SIZE);
}

Test(hand, any_card_can_be_taken_out)
{
    removes_each(1);
    removes_each(4);
    removes_each(DECK_SIZE);
}

typedef struct {
    Hand hand;
    int position;
} Slip;

static void look(void *slip)
{
    hand_card(((Slip *)slip)->hand, ((Slip *)slip)->position);
}

static void take_out(void *slip)
{
    hand_without(((Slip *)slip)->hand, ((Slip *)slip)->position);
}

static void add(void *hand)
{
    hand_with(*(Hand *)hand, card_joker());
}

Test(hand, a_position_with_no_card_is_stopped_by_assert)
{
    static const char due[] = "should be stopped by an assert";
    int numbers[DECK_SIZE];
    Slip slips[] = {{build(numbers, 2), 2}, {build(numbers, 2), -1}};
    for (int i = 0; i < 2; i++) {
        trying("hand_card(%s, %d)", cards_of(slips[i].hand), slips[i].position);
        expect_that(stopped_by_assert(look, &slips[i]), due);
        trying("hand_without(%s, %d)", cards_of(slips[i].hand), slips[i].position);
        expect_that(stopped_by_assert(take_out, &slips[i]), due);
    }
    Hand full = build(numbers, DECK_SIZE);
    trying("hand_with(a hand of 53 cards, [J:0])");
    expect_that(stopped_by_assert(add, &full), due);
}
