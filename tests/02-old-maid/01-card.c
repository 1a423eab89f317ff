#include "old-maid/card.h"
#include "support/step.h"

STEP_SUITE(card);

/* Number 0 is the joker, and 1 to 52 are the rest. */
static int suit_of(int number)
{
    return (number - 1) / KING;
}

static int rank_of(int number)
{
    return (number - 1) % KING + 1;
}

static Card make(int number)
{
    return number == 0 ? card_joker()
                       : card_new((Suit)suit_of(number), rank_of(number));
}

static const char *call(int number)
{
    static const char *const suits[] = {"DIAMONDS", "HEARTS", "SPADES", "CLUBS"};
    return number == 0
               ? "card_joker()"
               : shown("card_new(%s, %d)", suits[suit_of(number)], rank_of(number));
}

Test(card, a_card_remembers_what_it_is)
{
    for (int number = DECK_SIZE - 1; number > 0; number--) {
        trying("card_rank(%s)", call(number));
        expect_int(rank_of(number), card_rank(make(number)));
        trying("card_suit(%s)", call(number));
        expect_int(suit_of(number), card_suit(make(number)));
    }
    for (int number = 0; number < DECK_SIZE; number++) {
        trying("card_is_joker(%s)", call(number));
        expect_bool(number == 0, card_is_joker(make(number)));
    }
}

Test(card, a_card_equals_itself_and_pairs_with_its_rank)
{
    for (int one = DECK_SIZE - 1; one >= 0; one--) {
        for (int other = DECK_SIZE - 1; other >= 0; other--) {
            const char *both = shown("%s, %s", call(one), call(other));
            trying("card_equals(%s)", both);
            expect_bool(one == other, card_equals(make(one), make(other)));
            trying("card_pairs_with(%s)", both);
            const bool has_joker = one == 0 || other == 0;
            advise(has_joker ? "The joker pairs with nothing." : NULL);
            expect_bool(!has_joker && rank_of(one) == rank_of(other),
                        card_pairs_with(make(one), make(other)));
        }
    }
}

static void make_from(void *numbers)
{
    const int *suit_and_rank = numbers;
    card_new((Suit)suit_and_rank[0], suit_and_rank[1]);
}

static void ask_suit(void *card)
{
    card_suit(*(Card *)card);
}

static void ask_rank(void *card)
{
    card_rank(*(Card *)card);
}

Test(card, nonsense_is_stopped_by_assert)
{
    int nonsense[][2] = {{HEARTS, 0}, {HEARTS, KING + 1}, {SUIT_COUNT, 5}, {-1, 5}};
    for (size_t i = 0; i < sizeof nonsense / sizeof *nonsense; i++) {
        trying("card_new(%d, %d)", nonsense[i][0], nonsense[i][1]);
        advise(
            "The suits are 0 to 3, and the ranks 1 to 13. Each has two ends to guard,\n"
            "and comparisons do not chain: join them with &&.");
        expect_that(stopped_by_assert(make_from, nonsense[i]),
                    "should be stopped by an assert, since there is no such card");
    }
    Card joker = card_joker();
    trying("card_suit(card_joker())");
    expect_that(stopped_by_assert(ask_suit, &joker), "should be stopped by an assert");
    trying("card_rank(card_joker())");
    expect_that(stopped_by_assert(ask_rank, &joker), "should be stopped by an assert");
}
