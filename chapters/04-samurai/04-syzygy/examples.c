#include <stdio.h>

/* Clever: it needs no third variable. */
static void swap(int *a, int *b)
{
    *a = *a + *b;
    *b = *a - *b;
    *a = *a - *b;
}

int main(void)
{
    int row[] = {1, 2, 3, 4, 5};
    for (int i = 0; i <= 2; i++) {
        swap(&row[i], &row[4 - i]);
    }
    printf("%d %d %d %d %d\n", row[0], row[1], row[2], row[3], row[4]);
    return 0;
}
