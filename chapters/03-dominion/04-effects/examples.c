#include <stdio.h>

static int doubled(int number)
{
    return 2 * number;
}

static int squared(int number)
{
    return number * number;
}

/* A Change points to a function that takes an int and returns an int. */
typedef int (*Change)(int number);

static const Change KEYS[4] = {[0] = doubled, [2] = squared};

int main(void)
{
    for (int key = 0; key < 4; key++) {
        const Change change = KEYS[key];
        if (change != NULL) {
            printf("key %d turns 7 into %d\n", key, change(7));
        }
    }
    return 0;
}
