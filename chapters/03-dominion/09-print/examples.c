#include <stdio.h>

/* It knows how to count, and nothing of what the counting is for. */
static void count_to(int last, void (*visit)(void *context, int number), void *context)
{
    for (int number = 1; number <= last; number++) {
        visit(context, number);
    }
}

static void add_to_total(void *context, int number)
{
    int *total = context;
    *total += number;
}

int main(void)
{
    int total = 0;
    count_to(100, add_to_total, &total);
    printf("%d\n", total);
    return 0;
}
