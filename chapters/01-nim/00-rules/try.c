#include <stdio.h>

#include "nim/rules.h"

int main(void)
{
    printf("From 15 stones you may take up to %d.\n", rules_largest_take(15, 3));
    printf("From 2 stones you may take up to %d.\n", rules_largest_take(2, 3));
    printf("May you take 3 from 2? %s\n", rules_allow_take(3, 2, 3) ? "Yes." : "No.");
    printf("May a game start with 10? %s\n", rules_allow_start(10) ? "Yes." : "No.");
    return 0;
}
