#include "samurai/eval/score.h"

#include <stdint.h>

enum { FIRST_PRIZE = 6 };

/* One number to rank by. A winning span is worth more than any area. */
static int merit(const World *world, int team)
{
    const bool has_won = profile_span_wins(world_rules(world).profile) &&
                         world_progress(world).spans[team];
    return world_area(world, team) + (has_won ? LONGEST_SIDE * LONGEST_SIDE : 0);
}

Score score_of(const World *world, int team)
{
    int better = 0;
    int level = 0;
    int owned = 0;
    for (int other = 0; other < TEAMS; other++) {
        better += merit(world, other) > merit(world, team);
        level += other != team && merit(world, other) == merit(world, team);
        owned += world_area(world, other);
    }
    const int area = world_area(world, team);
    return (Score){
        .place = better,
        /* Each team ahead costs two points and each tie one, which is a fair share. */
        .points = FIRST_PRIZE - 2 * better - level,
        .area = area,
        .ratio = owned == 0 ? 0 : (int)(INT64_C(1000000) * area / owned),
    };
}

void score_rank(const World *world, int teams[TEAMS])
{
    int count = 0;
    for (int place = 0; place < TEAMS; place++) {
        for (int team = 0; team < TEAMS; team++) {
            if (score_of(world, team).place == place) {
                teams[count++] = team;
            }
        }
    }
}
