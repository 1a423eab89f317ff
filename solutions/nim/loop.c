#include "nim/loop.h"

#include "common/number.h"
#include "nim/eval.h"
#include "nim/print.h"
#include "nim/rules.h"

enum { NO_TAKE = 0 };

static int next_take(Console console, Seating seating, World world);
static int ask_until_legal(Console console, Seating seating, World world);
static void ask(Console console, Seating seating, World world);
static void announce_result(Console console, Seating seating, World world);

bool loop_play(Console console, Seating seating, World world)
{
    while (!world_is_over(world)) {
        print_heap(console, world);
        const int take = next_take(console, seating, world);
        if (take == NO_TAKE) {
            return false;
        }
        world = world_go(take, world);
        seating = seating_next(seating);
    }
    print_heap(console, world);
    announce_result(console, seating, world);
    return true;
}

/* A legal take, or NO_TAKE if the input has ended. */
static int next_take(Console console, Seating seating, World world)
{
    if (!seating_is_computer(seating)) {
        return ask_until_legal(console, seating, world);
    }
    const int take = seating_choose(seating, world);
    ask(console, seating, world);
    print_take(console, take);
    return take;
}

static int ask_until_legal(Console console, Seating seating, World world)
{
    const int stones = world_stones(world);
    const int max_take = seating_max_take(seating);
    while (true) {
        ask(console, seating, world);
        const Number answer = number_read(console.in);
        if (answer.kind == NUMBER_END_OF_INPUT) {
            return NO_TAKE;
        }
        if (answer.kind == NUMBER_OK &&
            rules_allow_take(answer.value, stones, max_take)) {
            return answer.value;
        }
        if (answer.kind == NUMBER_NOT_A_NUMBER) {
            print_not_a_number(console);
        } else {
            print_out_of_range(console, 1, rules_largest_take(stones, max_take));
        }
    }
}

static void ask(Console console, Seating seating, World world)
{
    const int largest =
        rules_largest_take(world_stones(world), seating_max_take(seating));
    print_ask_take(console, seating_player(seating), largest);
}

static void announce_result(Console console, Seating seating, World world)
{
    if (seating_count(seating) == 2) {
        print_winner(console, world_winner(world));
    } else {
        print_loser(console, seating_loser(seating, world));
    }
}
