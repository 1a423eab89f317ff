#include <stdio.h>

typedef struct {
    int x;
    int y;
} Point;

int main(void)
{
    Point here = {3, 4};
    Point there = here;
    there.x = 100;
    printf("here is (%d, %d)\n", here.x, here.y);
    printf("there is (%d, %d)\n", there.x, there.y);
    return 0;
}
