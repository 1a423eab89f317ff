#include <stdio.h>

#include "samurai/eval/score.h"
#include "samurai/loop/bot.h"
#include "samurai/loop/loop.h"
#include "samurai/loop/random_bot.h"

int main(void)
{
    for (int start = 1; start <= 5; start++) {
        Position *position = position_new((Setup){PROFILE_2012, 21, 15, 60}, start);
        const World *world = position->world;
        Bot *bot = bot_new(world_rules(world));
        const Match match = {
            .position = position,
            .teams = {bot_team(bot), random_bot(), random_bot(), random_bot()},
            .referee = referee_new(world_board(world)),
        };
        match_play(&match);
        printf("game %d: %3d cells against %2d, %2d and %2d; %d points\n", start,
               world_area(world, 0), world_area(world, 1), world_area(world, 2),
               world_area(world, 3), score_of(world, 0).points);
        referee_free(match.referee);
        bot_free(bot);
        position_free(position);
    }
    return 0;
}
