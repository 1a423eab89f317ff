#include <stdio.h>

int main(void)
{
    printf("(0.1 + 0.2) + 0.3 = %.17f\n", (0.1 + 0.2) + 0.3);
    printf("0.1 + (0.2 + 0.3) = %.17f\n", 0.1 + (0.2 + 0.3));

    /* The spread of three numbers that are 1 apart, from their running sums. */
    for (int shift = 0; shift <= 1000000000; shift += 1000000000) {
        double total = 0;
        double squares = 0;
        for (int i = 1; i <= 3; i++) {
            const double value = shift + i;
            total += value;
            squares += value * value;
        }
        printf("variance of %d, %d, %d = %g\n", shift + 1, shift + 2, shift + 3,
               (squares - total * total / 3) / 2);
    }
    return 0;
}
