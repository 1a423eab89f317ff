/* Draws a short game of the bot, as team A, against three random teams. */
#include "../picture.h"
#include "samurai/loop/bot.h"
#include "samurai/loop/loop.h"
#include "samurai/loop/random_bot.h"

int main(void)
{
    Position *position = position_new((Setup){PROFILE_2012, 9, 9, 15}, 2);
    Bot *bot = bot_new(world_rules(position->world));
    const Match match = {
        .position = position,
        .teams = {bot_team(bot), random_bot(), random_bot(), random_bot()},
        .referee = referee_new(world_board(position->world)),
    };
    const Panel panel = {{0, 0}, {8, 8}, 0};
    picture_begin(panel, 2);
    put_world(panel, "the start", position->world, NULL);
    match_play(&match);
    put_world(panel_next(panel), "the end", position->world, NULL);
    picture_end();
    referee_free(match.referee);
    bot_free(bot);
    position_free(position);
    return 0;
}
