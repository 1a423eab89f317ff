#include "nim/rules.h"

int rules_largest_take(int stones, int max_take)
{
    if (stones < max_take) {
        return stones;
    }
    return max_take;
}

bool rules_allow_take(int take, int stones, int max_take)
{
    return take >= 1 && take <= rules_largest_take(stones, max_take);
}

bool rules_allow_start(int stones)
{
    return stones >= SMALLEST_START && stones <= LARGEST_START;
}
