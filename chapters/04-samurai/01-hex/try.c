#include <stdio.h>

#include "samurai/data/hex.h"

int main(void)
{
    const Cell centre = {3, 2};
    for (int y = -1; y <= 5; y++) {
        printf("%*s", 2 * hex_across((Cell){0, y}), "");
        for (int x = 0; x <= 7; x++) {
            printf("%4d", hex_distance(centre, (Cell){x, y}));
        }
        printf("\n");
    }
    return 0;
}
