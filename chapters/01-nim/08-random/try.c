#include <stdio.h>

#include "common/random.h"

static void throw_dice(Random random)
{
    for (int i = 0; i < 12; i++) {
        const Roll roll = random_below(6, random);
        printf(" %d", (int)roll.value + 1);
        random = roll.next;
    }
    printf("\n");
}

int main(void)
{
    throw_dice((Random){.state = 2026});
    throw_dice((Random){.state = 2026});
    throw_dice((Random){.state = 2027});
    return 0;
}
