#include <stdio.h>

#include "common/problem.h"

static int count_commas(const char *text)
{
    int commas = 0;
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == ',') {
            commas++;
        }
    }
    return commas;
}

static bool share_out(int sweets, int children, int *each, Problem *problem)
{
    if (sweets < children) {
        return problem_set(problem, "%d sweets are too few for %d", sweets, children);
    }
    *each = sweets / children;
    return true;
}

int main(void)
{
    int each;
    Problem problem;
    if (share_out(2, count_commas("Ann,Ben,Cho") + 1, &each, &problem)) {
        printf("%d each.\n", each);
    } else {
        printf("Sorry: %s.\n", problem.cause);
    }
    return 0;
}
