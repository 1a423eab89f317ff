#include <stdio.h>

#include "gunbai/contest/contest.h"

int main(void)
{
    static const char *const NAMES[] = {"ada", "ben", "cho", "dev",
                                        "eve", "fay", "gus", "han"};
    int ranking[] = {0, 1, 2, 3, 4, 5, 6, 7};
    Standing standings[8] = {0};
    for (int game = 0; game < 8; game++) {
        const Seating seating = contest_seating(ranking, 8, TEAMS, game);
        printf("game %d:", game);
        for (int seat = 0; seat < TEAMS; seat++) {
            printf(" %s", NAMES[seating.of[seat]]);
            /* Suppose that at each table the later name always does better. */
            sums_add(&standings[seating.of[seat]].points,
                     2 * (seating.of[seat] % TEAMS));
        }
        printf("\n");
    }
    contest_rank(ranking, 8, standings);
    printf("ranking:");
    for (int rank = 0; rank < 8; rank++) {
        printf(" %s %d", NAMES[ranking[rank]],
               (int)standings[ranking[rank]].points.total);
    }
    printf("\n");
    return 0;
}
