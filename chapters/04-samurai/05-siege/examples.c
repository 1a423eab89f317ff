#include <stdio.h>

int main(void)
{
    int queue[16];
    int tail = 0;
    queue[tail++] = 1;
    for (int head = 0; head < tail; head++) {
        const int number = queue[head];
        printf("%d ", number);
        if (number < 100) {
            queue[tail++] = 10 * number + 1;
            queue[tail++] = 10 * number + 2;
        }
    }
    printf("\n");
    return 0;
}
