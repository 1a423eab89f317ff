#include <stdlib.h>

#include "02-old-maid/cards.h"
#include "common/memory.h"
#include "old-maid/text.h"

STEP_SUITE(text);

/* Exactly `size` bytes, so that one more is caught, and none of them zero. */
static char *dirty(size_t size)
{
    return memset(memory_new(size, 1), '#', size);
}

static void expect_written(const char *expected, const char *text, size_t size)
{
    expect_that(memchr(text, '\0', size) != NULL,
                "should end its text with a zero, but there is none in the array");
    expect_text(expected, text);
}

Test(text, every_card_has_a_name)
{
    for (Suit suit = DIAMONDS; suit <= CLUBS; suit++) {
        trying("text_suit(%d)", (int)suit);
        expect_text(shown("%c", "DHSC"[suit]), shown("%c", text_suit(suit)));
    }
    for (int rank = ACE; rank <= KING; rank++) {
        const char *name = name_of(rank) + strlen("[D:");
        trying("text_rank(%d)", rank);
        expect_text(shown("%.*s", (int)strcspn(name, "]"), name), text_rank(rank));
    }
    for (int number = DECK_SIZE - 1; number >= 0; number--) {
        char *text = dirty(CARD_TEXT_SIZE);
        trying("text_card(text, %s)", name_of(number));
        text_card(text, card_number(number));
        expect_written(name_of(number), text, CARD_TEXT_SIZE);
        free(text);
    }
}

static void writes(Hand hand, size_t size)
{
    const char *expected = "";
    int fitting = 0;
    for (; fitting < hand_count(hand); fitting++) {
        const char *name = name_of(number_of(hand_card(hand, fitting)));
        if (strlen(expected) + strlen(name) >= size) {
            break;
        }
        expected = shown("%s%s", expected, name);
    }
    char *text = dirty(size);
    trying("text_hand(text, %zu, %s)", size, cards_of(hand));
    const int written = text_hand(text, size, hand);
    expect_written(expected, text, size);
    advise("The text is right. This is the number that it returned.");
    expect_int(fitting, written);
    free(text);
}

Test(text, a_hand_is_its_cards_side_by_side)
{
    writes(hand_of("[H:3][S:10]"), HAND_TEXT_SIZE);
    writes(hand_empty(), HAND_TEXT_SIZE);
    writes(any_hand(DECK_SIZE), HAND_TEXT_SIZE);
}

Test(text, only_whole_cards_that_fit_are_written)
{
    for (size_t size = 20; size >= 1; size--) {
        writes(hand_of("[H:3][S:10][J:0]"), size);
    }
    for (int i = 0; i < 50; i++) {
        writes(any_hand(any_between(0, 12)), (size_t)any_between(1, 60));
    }
}
