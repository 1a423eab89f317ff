#include <stdio.h>

/* NOLINTBEGIN: the first division is the mistake on show. */

int main(void)
{
    const int losses = 3;
    const int games = 8;
    const double unconverted = losses / games;
    const double converted = (double)losses / games;
    printf("%.3f is wrong, and %.3f is right.\n", unconverted, converted);
    return 0;
}

/* NOLINTEND */
