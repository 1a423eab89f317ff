#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"

typedef struct {
    int width;
    int *heights;
} Terrain;

int main(void)
{
    Terrain hills = {.width = 4, .heights = memory_new(4 * 3, sizeof(int))};
    Terrain copy = hills;
    copy.heights[2 * copy.width + 1] = 99;
    printf("row 2, column 1 of the original: %d\n", hills.heights[2 * hills.width + 1]);
    free(hills.heights);
    return 0;
}
