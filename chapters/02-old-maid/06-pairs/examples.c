#include <stdio.h>

static int divide(int total, int people, int *remainder)
{
    *remainder = total % people;
    return total / people;
}

int main(void)
{
    int left_over;
    const int each = divide(17, 5, &left_over);
    printf("%d each, and %d left over.\n", each, left_over);
    return 0;
}
