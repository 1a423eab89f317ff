#include <limits.h>
#include <stdio.h>

int main(void)
{
    int stones = 15;
    const int players = 2;
    printf("%d each and %d over\n", stones / players, stones % players);
    printf("%g each, if stones could be split\n", stones / 2.0);

    stones -= 3;
    printf("%d are left\n", stones);
    printf("no int is larger than %d\n", INT_MAX);
    return 0;
}
