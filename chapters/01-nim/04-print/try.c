#include "nim/print.h"

static void pretend_to_play(Console console)
{
    print_heap(console, world_new(3, 1));
    print_ask_take(console, 1, 3);
    print_take(console, 2);
    print_heap(console, world_new(1, 2));
    print_winner(console, 1);
}

int main(void)
{
    pretend_to_play((Console){.out = stdout, .language = ENGLISH});
    pretend_to_play((Console){.out = stdout, .language = JAPANESE});
    return 0;
}
