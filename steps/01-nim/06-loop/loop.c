/* Lesson:   chapters/01-nim/06-loop/README.md
   Contract: solutions/nim/loop.h */
#include "nim/loop.h"

#include "common/number.h"
#include "nim/eval.h"
#include "nim/print.h"
#include "nim/rules.h"

enum { NO_TAKE = 0 };

static int next_take(Console console, Seating seating, World world);

bool loop_play(Console console, Seating seating, World world)
{
    /* TODO: write the loop first, calling next_take as if it worked. */
    return false;
}

/* A legal take, or NO_TAKE if the input has ended. */
static int next_take(Console console, Seating seating, World world)
{
    /* TODO: ask, and get the answer from a computer or from a person. */
    return NO_TAKE;
}
