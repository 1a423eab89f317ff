#include <stdio.h>

int main(void)
{
    printf("There are %d stones.\n", 15);
    return 0;
}
