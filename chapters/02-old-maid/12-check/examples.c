#include <stdio.h>

#include "common/problem.h"

static bool check_root(int n, int root, Problem *problem)
{
    if (root * root > n) {
        return problem_set(problem, "%d is too large a root of %d", root, n);
    }
    if ((root + 1) * (root + 1) <= n) {
        return problem_set(problem, "%d is too small a root of %d", root, n);
    }
    return true;
}

int main(void)
{
    Problem problem;
    if (!check_root(49, 6, &problem)) {
        printf("%s\n", problem.cause);
    }
    return 0;
}
