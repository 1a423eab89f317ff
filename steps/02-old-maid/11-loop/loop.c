/* Lesson:   chapters/02-old-maid/11-loop/README.md
   Contract: solutions/old-maid/loop.h */
#include "old-maid/loop.h"

#include <stdlib.h>

#include "common/number.h"
#include "old-maid/deck.h"
#include "old-maid/eval.h"
#include "old-maid/messages.h"
#include "old-maid/print.h"
#include "old-maid/talk.h"

/* Sets `*position`, counting from 0. It fails only if the input ends. */
static bool ask(Console console, const World *world, int *position, Problem *problem)
{
    /* TODO: ask until the person names one of the giver's cards. */
    return false;
}

bool loop_play(Console console, const Deal *deal, Random *random, Problem *problem)
{
    /* TODO: link a ring, start a world, and play turns until it is over. */
    return false;
}
