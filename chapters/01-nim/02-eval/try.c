#include <stdio.h>

#include "nim/eval.h"

static void show(World world)
{
    printf("{%d stones, player %d}", world_stones(world), world_player(world));
    if (world_is_over(world)) {
        printf(" is over, and player %d has won", world_winner(world));
    }
    printf("\n");
}

int main(void)
{
    const World start = world_new(15, 1);
    const World late = world_go(3, world_go(3, world_go(3, world_go(3, start))));
    show(start);
    show(late);
    show(world_go(3, late));
    show(world_go(2, late));
    return 0;
}
