#include <stdio.h>

int main(void)
{
    for (int y = 3; y >= -3; y--) {
        printf("y = %2d    y / 2 = %2d    y %% 2 = %2d\n", y, y / 2, y % 2);
    }
    return 0;
}
