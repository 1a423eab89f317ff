#include "nim/start.h"

#include "common/number.h"
#include "nim/loop.h"
#include "nim/print.h"
#include "nim/rules.h"

int start_ask_heap(Console console)
{
    while (true) {
        print_ask_heap(console);
        const Number answer = number_read(console.in);
        if (answer.kind == NUMBER_END_OF_INPUT) {
            return NO_HEAP;
        }
        if (answer.kind == NUMBER_OK && rules_allow_start(answer.value)) {
            return answer.value;
        }
        if (answer.kind == NUMBER_NOT_A_NUMBER) {
            print_not_a_number(console);
        } else {
            print_out_of_range(console, SMALLEST_START, LARGEST_START);
        }
    }
}

int start_game(Console console, Seating seating, int stones)
{
    const int heap = stones == NO_HEAP ? start_ask_heap(console) : stones;
    if (heap != NO_HEAP && loop_play(console, seating, world_new(heap, 1))) {
        return START_FINISHED;
    }
    print_input_ended(console);
    return START_INPUT_ENDED;
}
