/* Lesson:   chapters/02-old-maid/12-check/README.md
   Contract: solutions/old-maid/check.h */
#include "old-maid/check.h"

#include "old-maid/deck.h"
#include "old-maid/pairs.h"
#include "old-maid/text.h"

bool check_draw(const World *before, const World *after, Problem *problem)
{
    /* TODO: ask the five questions. A test that is always content finds no bugs. */
    return true;
}
