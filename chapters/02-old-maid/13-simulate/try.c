#include <stdio.h>

#include "old-maid/simulate.h"

int main(void)
{
    for (long long games = 10; games <= 1000; games *= 10) {
        const Tally tally = simulate_games(3, 1, 0, games);
        printf("%4lld games:", games);
        for (int seat = 0; seat < tally.seats; seat++) {
            printf("  seat %d loses %4.1f%%", seat, 100 * tally_share(&tally, seat));
        }
        printf("\n");
    }
    return 0;
}
