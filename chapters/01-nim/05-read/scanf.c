#include <stdio.h>

int main(void)
{
    for (int turn = 0; turn < 4; turn++) {
        int take = 0;
        printf("Take how many? ");
        fflush(stdout);
        const int filled = scanf("%d", &take); /* NOLINT: the way not to do it */
        printf("[%s %d]\n", filled == 1 ? "got" : "failed, still", take);
    }
    return 0;
}
