#include <stdio.h>

#include "nim/world.h"

int main(void)
{
    const World opening = world_new(15, 1);
    const World ending = world_new(2, 2);
    printf("opening: %d stones, player %d to move\n", world_stones(opening),
           world_player(opening));
    printf("ending: %d stones, player %d to move\n", world_stones(ending),
           world_player(ending));
    return 0;
}
