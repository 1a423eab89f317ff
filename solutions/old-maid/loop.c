#include "old-maid/loop.h"

#include <stdlib.h>

#include "common/number.h"
#include "old-maid/deck.h"
#include "old-maid/eval.h"
#include "old-maid/messages.h"
#include "old-maid/print.h"
#include "old-maid/talk.h"

static void print_and_free(Console console, char *text)
{
    fprintf(console.out, "%s", text);
    free(text);
}

static bool ask(Console console, const World *world, int *position, Problem *problem)
{
    const int count = hand_count(world_hand(world, world_giver(world)->number));
    while (true) {
        print_and_free(console, talk_question(console, world));
        fflush(console.out);
        const Number answer = number_read(console.in);
        if (answer.kind == NUMBER_END_OF_INPUT) {
            const char *cause = message_text(MESSAGE_INPUT_ENDED, console.language);
            return problem_set(problem, "%s", cause);
        }
        if (answer.kind == NUMBER_OK && answer.value >= 1 && answer.value <= count) {
            *position = answer.value - 1;
            return true;
        }
        print_and_free(console, talk_refusal(console, world, answer));
    }
}

static bool play_turn(Console console, World *world, Random *random, Problem *problem)
{
    const int giver = world_giver(world)->number;
    const Hand offered = deck_shuffled(world_hand(world, giver), random);
    const World shuffled = world_with_hand(world, giver, offered);

    int position = 0;
    if (console.watching || world_drawer(world)->number != PERSON) {
        position = deck_pick(hand_count(offered), random);
    } else if (!ask(console, &shuffled, &position, problem)) {
        return false;
    }
    *world = print_turn(console, world_go(position, &shuffled));
    return true;
}

bool loop_play(Console console, const Deal *deal, Random *random, Problem *problem)
{
    Seat seats[MOST_SEATS];
    ring_link(seats, deal->seats);
    World world = world_start(deal, &seats[0]);
    print_and_free(console, talk_opening(console, deal, &world));
    while (!world_is_over(&world)) {
        if (!play_turn(console, &world, random, problem)) {
            return false;
        }
    }
    print_and_free(console, talk_ending(console, &world));
    return true;
}
