#include <stdio.h>

int main(void)
{
    volatile int total = 0; /* volatile: really read and write it, every time */
#pragma omp parallel for num_threads(4)
    for (int i = 0; i < 40000000; i++) {
        total = total + 1;
    }
    printf("40000000 ones add up to %d\n", total);
    return 0;
}
