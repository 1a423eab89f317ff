#include <stdarg.h>
#include <stdio.h>

static int sum_of(int count, ...)
{
    va_list numbers;
    va_start(numbers, count);
    int sum = 0;
    for (int i = 0; i < count; i++) {
        sum += va_arg(numbers, int);
    }
    va_end(numbers);
    return sum;
}

int main(void)
{
    printf("%d and %d\n", sum_of(2, 10, 20), sum_of(4, 1, 2, 3, 4));
    return 0;
}
