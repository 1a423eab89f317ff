#include <stdio.h>

#include "nim/perfect.h"

static void show_lost_heaps(int max_take)
{
    printf("Taking 1 to %d, the player to move loses from:", max_take);
    for (int stones = 1; stones <= 20; stones++) {
        if (!perfect_can_win(stones, max_take)) {
            printf(" %d", stones);
        }
    }
    printf("\n");
}

int main(void)
{
    show_lost_heaps(2);
    show_lost_heaps(3);
    show_lost_heaps(4);
    printf("From 1000 stones, taking 1 to 3, take %d.\n", perfect_take(1000, 3));
    return 0;
}
