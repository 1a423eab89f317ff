#include <stdio.h>

/* The ways to climb a staircase, going up one, two or three stairs at a stride. */
static int ways_up(int stairs)
{
    if (stairs == 0) {
        return 1;
    }
    int ways = 0;
    for (int stride = 1; stride <= 3 && stride <= stairs; stride++) {
        ways += ways_up(stairs - stride);
    }
    return ways;
}

int main(void)
{
    printf("%d\n", ways_up(4));
    return 0;
}
