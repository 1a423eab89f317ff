#include "nim/perfect.h"

#include "nim/rules.h"

bool perfect_can_win(int stones, int max_take)
{
    if (stones == 0) {
        return true; /* the other player took the last stone */
    }
    for (int take = 1; take <= rules_largest_take(stones, max_take); take++) {
        if (!perfect_can_win(stones - take, max_take)) {
            return true;
        }
    }
    return false;
}

/* Whatever the other takes, we can make the two takes add up to max_take + 1. So we
   leave one stone more than a multiple of that, and the odd stone ends up theirs. */
int perfect_take(int stones, int max_take)
{
    const int surplus = (stones - 1) % (max_take + 1);
    return surplus == 0 ? 1 : surplus;
}
