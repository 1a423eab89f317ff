#include <stdio.h>

int main(void)
{
    int rain[2][3] = {{5, 0, 7}, {1, 9, 2}}; /* two towns, three days */
    rain[1][2] += 10;
    for (int town = 0; town < 2; town++) {
        for (int day = 0; day < 3; day++) {
            printf("%3d", rain[town][day]);
        }
        printf("\n");
    }
    printf("a day is %zu bytes, a town %zu, and all of it %zu\n", sizeof rain[0][0],
           sizeof rain[0], sizeof rain);
    return 0;
}
