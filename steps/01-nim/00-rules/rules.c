/* Lesson:   chapters/01-nim/00-rules/README.md
   Contract: solutions/nim/rules.h */
#include "nim/rules.h"

int rules_largest_take(int stones, int max_take)
{
    /* TODO: this is right for a big heap. What about a small one? */
    return max_take;
}

bool rules_allow_take(int take, int stones, int max_take)
{
    /* TODO: say whether `take` is neither too few nor too many. */
    return false;
}

bool rules_allow_start(int stones)
{
    /* TODO: compare `stones` with SMALLEST_START and LARGEST_START. */
    return false;
}
