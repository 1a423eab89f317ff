/* Lesson:   chapters/01-nim/07-start/README.md
   Contract: solutions/nim/start.h */
#include "nim/start.h"

#include "common/number.h"
#include "nim/loop.h"
#include "nim/print.h"
#include "nim/rules.h"

int start_ask_heap(Console console)
{
    /* TODO: ask until the answer is a heap that the rules allow. */
    return NO_HEAP;
}

int start_game(Console console, Seating seating, int stones)
{
    /* TODO: settle the heap, play, and say how it ended. */
    return START_FINISHED;
}
