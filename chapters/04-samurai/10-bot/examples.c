#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"

/* All that a header would say. */
typedef struct Counter Counter;
Counter *counter_new(void);
int counter_next(Counter *counter);

/* What only its .c file would know. */
struct Counter {
    int count;
};

Counter *counter_new(void)
{
    return memory_new(1, sizeof(Counter));
}

int counter_next(Counter *counter)
{
    counter->count++;
    return counter->count;
}

int main(void)
{
    Counter *counter = counter_new();
    counter_next(counter);
    printf("%d\n", counter_next(counter));
    free(counter);
    return 0;
}
