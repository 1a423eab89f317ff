#include <stdlib.h>

#include "02-old-maid/tables.h"
#include "old-maid/messages.h"
#include "old-maid/print.h"

STEP_SUITE(print);

static void expect_story(const char *expected, char *story)
{
    expect_text(expected, story);
    free(story);
}

/* Giving a literal to free would only crash, so look for one first: two new strings
   cannot be at the same address. */
static void expect_new(char *story, char *again)
{
    expect_that(story == NULL || story != again,
                "should give a new string each time, since its caller will free it.\n"
                "A literal is not on the heap: copy it there with memory_string.");
    free(story);
    free(again);
}

static const char *manner(Console console)
{
    return shown("in %s%s,", console.language == JAPANESE ? "Japanese" : "English",
                 console.watching ? " and watching" : "");
}

Test(print, two_strings_are_joined_in_new_memory)
{
    const char *const cases[][2] = {
        {"old ", "maid"}, {"", "x"}, {"100%s", ""}, {"", ""}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        trying("story_join(%s, %s)", quoted(cases[i][0]), quoted(cases[i][1]));
        expect_story(shown("%s%s", cases[i][0], cases[i][1]),
                     story_join(cases[i][0], cases[i][1]));
    }
    const char *many = shown("%5000d", 1);
    trying("story_join of two strings of 5,000 characters");
    expect_story(shown("%s%s", many, many), story_join(many, many));
}

static void draws(Console console, int giver, int drawer, const char *seen)
{
    const Turn turn = {giver, drawer, card_new(SPADES, 10), hand_empty()};
    trying("story_draw(%s), %s", turn_text(turn), manner(console));
    const char *format = message_text(MESSAGE_DRAW, console.language);
    expect_story(shown(format, giver, drawer, seen), story_draw(console, turn));
}

static void discards(Console console, int seat, Hand pairs)
{
    trying("story_discard(%d, %s), %s", seat, cards_of(pairs), manner(console));
    expect_new(story_discard(console, seat, pairs),
               story_discard(console, seat, pairs));
    const char *format = message_text(MESSAGE_DISCARD, console.language);
    expect_story(hand_count(pairs) == 0 ? "" : shown(format, seat, cards_of(pairs)),
                 story_discard(console, seat, pairs));
}

Test(print, a_draw_may_be_hidden_but_a_discard_never_is)
{
    for (int i = 0; i < 4; i++) {
        const Console console = {.language = (Language)(i / 2), .watching = i % 2};
        draws(console, 1, 0, "[S:10]");
        draws(console, 0, 3, "[S:10]");
        draws(console, 2, 1, console.watching ? "[S:10]" : "[?:?]");
        draws(console, 1, 7, console.watching ? "[S:10]" : "[?:?]");
        discards(console, 2, hand_of("[H:3][S:3]"));
        discards(console, 0, hand_empty());
        discards(console, 1, any_hand(DECK_SIZE - 1));
    }
}

static const char *hands_story(Console console, const World *world)
{
    const char *story = "";
    for (int seat = 0; seat < world_seat_count(world); seat++) {
        const Hand hand = world_hand(world, seat);
        const bool is_open = hand_count(hand) > 0 && (seat == 0 || console.watching);
        const char *format =
            message_text(is_open ? MESSAGE_HAND : MESSAGE_HAND_SIZE, console.language);
        story = shown("%s%s", story,
                      is_open ? shown(format, seat, cards_of(hand))
                              : shown(format, seat, hand_count(hand)));
    }
    return story;
}

static void tells(Console console, const char *hands, Turn turn)
{
    Seat seats[MOST_SEATS];
    const World untold = world_of(hands, 0, 1, seats);
    const World world = world_with_turn(&untold, turn);
    trying("story_hands(%s), %s", hands, manner(console));
    char *story = story_hands(console, &world);
    expect_story(hands_story(console, &world), story);

    console.out = output_new();
    trying("print_turn(%s) after %s, %s", hands, turn_text(turn), manner(console));
    const World handed_on = print_turn(console, world);
    char *draw = story_draw(console, turn);
    char *discard = story_discard(console, turn.drawer, turn.pair);
    const char *expected = shown("%s%s%s", draw, discard, hands_story(console, &world));
    free(draw);
    free(discard);
    expect_text(expected, output_close(console.out));
    advise("It should return the world that it was given.");
    expect_same(shown("{%s, drawer 0, giver 1}", hands), world_text(&handed_on));
}

Test(print, a_turn_is_the_draw_the_discard_and_the_hands)
{
    const Turn paired = {0, 2, card_new(SPADES, 5), hand_of("[H:5][S:5]")};
    const Turn unpaired = {2, 1, card_joker(), hand_empty()};
    for (int i = 0; i < 4; i++) {
        const Console console = {.language = (Language)(i / 2), .watching = i % 2};
        tells(console, "[H:3][S:10] | [J:0][C:10] | [S:3]", paired);
        tells(console, "[H:3] | [J:0][S:3] | -", unpaired);
        tells(console, "- | [J:0] | - | - | [H:3] | - | - | [S:3]", unpaired);
    }
}
