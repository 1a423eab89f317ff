#include <stdio.h>

#include "common/number.h"

int main(void)
{
    printf("Type up to eight lines. Ctrl-D ends the input.\n");
    for (int line = 0; line < 8; line++) {
        printf("> ");
        fflush(stdout);
        const Number number = number_read(stdin);
        if (number.kind == NUMBER_END_OF_INPUT) {
            printf("the end of the input\n");
            return 0;
        }
        if (number.kind == NUMBER_OK) {
            printf("the number %d\n", number.value);
        } else {
            printf("%s\n",
                   number.kind == NUMBER_TOO_LARGE ? "too large" : "not a number");
        }
    }
    return 0;
}
