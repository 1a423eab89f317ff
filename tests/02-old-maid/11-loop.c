#include <stdlib.h>

#include "02-old-maid/tables.h"
#include "old-maid/deck.h"
#include "old-maid/eval.h"
#include "old-maid/loop.h"
#include "old-maid/messages.h"
#include "old-maid/print.h"
#include "old-maid/talk.h"

STEP_SUITE(loop);

enum { EVERY_QUESTION = 1000 };

/* A game played beforehand, to learn what the person will type and should see. */
typedef struct {
    Console console;
    Buffer typed;
    int answers; /* how many questions the person answers before leaving */
    bool fumbles;
} Rehearsal;

static void say(const Rehearsal *rehearsal, char *text)
{
    fputs(text, rehearsal->console.out);
    free(text);
}

static void fumble(Rehearsal *rehearsal, const World *world, const char *line,
                   NumberKind kind)
{
    buffer_printf(&rehearsal->typed, "%s\n", line);
    say(rehearsal, talk_refusal(rehearsal->console, world, (Number){.kind = kind}));
    say(rehearsal, talk_question(rehearsal->console, world));
}

static bool answer(Rehearsal *rehearsal, const World *world, int count, int *position)
{
    say(rehearsal, talk_question(rehearsal->console, world));
    if (rehearsal->fumbles) {
        fumble(rehearsal, world, "two", NUMBER_NOT_A_NUMBER);
        fumble(rehearsal, world, "0", NUMBER_OK);
        fumble(rehearsal, world, shown("%d", count + 1), NUMBER_OK);
        fumble(rehearsal, world, "99999999999", NUMBER_TOO_LARGE);
    }
    if (rehearsal->answers-- == 0) {
        return false;
    }
    *position = any_between(0, count - 1);
    buffer_printf(&rehearsal->typed, "%d\n", *position + 1);
    return true;
}

static bool rehearse(Rehearsal *rehearsal, const Deal *deal, Random *random)
{
    Seat seats[MOST_SEATS];
    ring_link(seats, deal->seats);
    World world = world_start(deal, seats);
    say(rehearsal, talk_opening(rehearsal->console, deal, &world));
    while (!world_is_over(&world)) {
        const int giver = world_giver(&world)->number;
        const Hand offered = deck_shuffled(world_hand(&world, giver), random);
        world = world_with_hand(&world, giver, offered);
        int position = 0;
        if (rehearsal->console.watching || world_drawer(&world) != &seats[PERSON]) {
            position = deck_pick(hand_count(offered), random);
        } else if (!answer(rehearsal, &world, hand_count(offered), &position)) {
            return false;
        }
        world = print_turn(rehearsal->console, world_go(position, &world));
    }
    say(rehearsal, talk_ending(rehearsal->console, &world));
    return true;
}

static void plays(Deal deal, Rehearsal rehearsal)
{
    Random random = {.state = (uint64_t)any_between(1, 1000)};
    Random twin = random;
    rehearsal.console.out = output_new();
    const bool finishes = rehearse(&rehearsal, &deal, &twin);

    Console console = rehearsal.console;
    console.in = input_of(buffer_text(&rehearsal.typed));
    console.out = output_new();
    trying("loop_play(%s)%s, with the input %s,", deal_text(&deal),
           console.watching ? ", watching" : "", quoted(buffer_text(&rehearsal.typed)));
    Problem problem = {0};
    const bool finished = loop_play(console, &deal, &random, &problem);
    advise("That is what it printed. (Typed answers do not show here.) If the cards "
           "differ,\ncheck that each turn shuffles once, and plays the shuffled hand.");
    expect_text(output_close(rehearsal.console.out), output_close(console.out));
    advise(NULL);
    expect_bool(finishes, finished);
    if (!finishes) {
        advise("That is the problem's cause.");
        expect_text(message_text(MESSAGE_INPUT_ENDED, console.language), problem.cause);
    }
    fclose(console.in);
    buffer_free(&rehearsal.typed);
}

static Deal any_deal(int seats)
{
    return deal_out(any_hand(DECK_SIZE), seats);
}

Test(loop, computers_play_to_the_end)
{
    const Rehearsal watched = {.console.watching = true};
    plays(deal_of("[H:3][S:3] | [J:0]"), watched);
    plays(deal_of("[H:3][J:0] | [S:3]"), watched);
    plays(deal_of("- | [H:3] | [S:3][J:0]"), (Rehearsal){0});
    plays(any_deal(4), watched);
}

Test(loop, the_person_chooses_from_one)
{
    plays(deal_of("[H:3][J:0] | [S:3]"), (Rehearsal){.answers = EVERY_QUESTION});
    for (int seats = FEWEST_SEATS; seats <= MOST_SEATS; seats += 2) {
        plays(any_deal(seats), (Rehearsal){.console.language = (Language)(seats == 4),
                                           .answers = EVERY_QUESTION});
    }
}

Test(loop, a_wrong_answer_is_refused_and_the_end_of_the_input_is_a_problem)
{
    const Rehearsal clumsy = {.answers = EVERY_QUESTION, .fumbles = true};
    plays(deal_of("[H:3][J:0] | [S:3]"), clumsy);
    plays(any_deal(3), clumsy);
    plays(deal_of("[H:3][J:0] | [S:3]"), (Rehearsal){.answers = 0});
    plays(any_deal(2),
          (Rehearsal){.console.language = JAPANESE, .answers = 1, .fumbles = true});
}

/* Looks at what has really left the stream when the input is found to be empty. */
Test(loop, the_question_is_flushed)
{
    const Deal deal = deal_of("[H:3][J:0] | [S:3]");
    const Console console = {.in = input_of(""), .out = fopen("screen", "w")};
    Random random = {0};
    Problem problem;
    trying("loop_play(%s)", deal_text(&deal));
    loop_play(console, &deal, &random, &problem);
    const char *screen = output_close(fopen("screen", "r"));
    expect_that(strstr(screen, shown(message_text(MESSAGE_ASK, ENGLISH), 1, 1)) != NULL,
                "should call fflush after its question, so that the person sees it");
    fclose(console.in);
    fclose(console.out);
}
