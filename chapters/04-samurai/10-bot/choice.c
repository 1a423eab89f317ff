/* Draws the lead that each of a samurai's six moves would leave, and the bot's choice.
 */
#include "../picture.h"
#include "samurai/eval/eval.h"
#include "samurai/loop/bot.h"

enum { A1 = 1 };

static void put_leads(Panel panel, const World *world, Referee *referee)
{
    World *future = world_clone(world);
    Commands commands = commands_none();
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        commands.of[A1] = direction;
        world_go(future, world, &commands, referee);
        const Cell target = hex_neighbour(world_agent(world, A1).cell, direction);
        const int owner = world_owner(world, target);
        char label[16];
        snprintf(label, sizeof label, "%d",
                 3 * world_area(future, 0) - world_area(future, 1));
        put_hexagon(panel, target, owner == NOBODY ? "#ffffff" : TINTS[owner]);
        put_label(panel, target, "currentColor", label);
    }
    world_free(future);
}

int main(void)
{
    World *world =
        stage_of("a(3,3) a(4,3) a(2,4) a(4,4) A1(3,5) b(3,4) b(2,6) b(1,6)", true)
            .world;
    Position *position = position_of(world, luck_at(1, 0));
    Referee *referee = referee_new(world_board(world));
    Bot *bot = bot_new(world_rules(world));
    const Panel panel = {{1, 3}, {5, 6}, 0};
    picture_begin(panel, 3);
    put_world(panel, "before: a lead of 12", world, NULL);
    put_world(panel_next(panel), "the lead after each move", world, NULL);
    put_leads(panel_next(panel), world, referee);
    const Team team = bot_team(bot);
    Commands commands = commands_none();
    commands.of[A1] = team.ask(team.self, position, 0).commands[A1];
    world_play(world, &commands, referee);
    put_world(panel_next(panel_next(panel)), "after the bot's choice", world, NULL);
    picture_end();
    bot_free(bot);
    referee_free(referee);
    position_free(position);
    return 0;
}
