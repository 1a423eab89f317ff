#include <stdio.h>

enum {
    CHEESE = 1 << 0, /* 0001 */
    OLIVES = 1 << 1, /* 0010 */
    HAM = 1 << 2,    /* 0100 */
    ANCHOVY = 1 << 3 /* 1000 */
};

int main(void)
{
    const unsigned pizza = CHEESE | HAM;
    const unsigned animal = HAM | ANCHOVY;
    printf("pizza            %u\n", pizza);
    printf("pizza & OLIVES   %u\n", pizza & OLIVES);
    printf("pizza & animal   %u\n", pizza & animal);
    printf("pizza & ~animal  %u\n", pizza & ~animal);
    return 0;
}
