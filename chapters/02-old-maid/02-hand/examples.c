#include <stdio.h>

enum { MOST_SCORES = 10 };

typedef struct {
    int values[MOST_SCORES];
    int count;
} Scores;

static int total(Scores scores)
{
    int sum = 0;
    for (int i = 0; i < scores.count; i++) {
        sum += scores.values[i];
    }
    return sum;
}

int main(void)
{
    const Scores scores = {.values = {7, 9, 4}, .count = 3};
    Scores better = scores;
    better.values[2] = 10;
    printf("%d, and then %d\n", total(scores), total(better));
    return 0;
}
