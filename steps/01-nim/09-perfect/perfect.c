/* Lesson:   chapters/01-nim/09-perfect/README.md
   Contract: solutions/nim/perfect.h */
#include "nim/perfect.h"

#include "nim/rules.h"

bool perfect_can_win(int stones, int max_take)
{
    /* TODO: try every legal take. Then look at the pattern: ./tutor run nim/09 */
    return false;
}

int perfect_take(int stones, int max_take)
{
    /* TODO: turn that pattern into arithmetic. */
    return 1;
}
