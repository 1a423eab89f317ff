#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int *numbers = malloc(2 * sizeof *numbers);
    if (numbers == NULL) {
        return 1;
    }
    numbers[0] = 10;
    numbers[1] = 20;

    int *larger = realloc(numbers, 4 * sizeof *larger);
    if (larger == NULL) {
        free(numbers); /* it is still there, and still ours */
        return 1;
    }
    numbers = larger;
    numbers[2] = 30;
    printf("%d %d %d\n", numbers[0], numbers[1], numbers[2]);
    free(numbers);
    return 0;
}
