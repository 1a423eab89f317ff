#include <limits.h>

#include "samurai/loop/bot.h"
#include "samurai/loop/loop.h"
#include "samurai/loop/random_bot.h"
#include "scene.h"

STEP_SUITE(bot);

static Answer answer_of(Bot *bot, Position *position, int seat)
{
    expect_that(bot != NULL, "needs a bot, but bot_new gave NULL");
    const Team team = bot_team(bot);
    expect_that(team.ask != NULL, "needs a team, but bot_team gave one with no `ask`");
    return team.ask(team.self, position, seat);
}

static void commands_a1(const char *text, int expected)
{
    Position *position = position_of(scene_of(SMALL_RULES, text).world, luck_at(1, 0));
    trying("the bot's command for A1, with %s,", text);
    Bot *bot = bot_new(SMALL_RULES);
    for (int i = 0; i < 6; i++) {
        expect_int(expected, answer_of(bot, position, 0).commands[1]);
    }
    bot_free(bot);
    position_free(position);
}

Test(bot, it_takes_what_is_worth_most_and_thaws_when_frozen)
{
    commands_a1("A1(3,3) b(3,2)", 1);
    commands_a1("A1(3,3) b(3,2) B0(4,2) c(2,4)", 4);
    commands_a1("a(3,3) a(4,3) a(2,4) a(4,4) A1(3,5) b(2,6) c(3,4)", 2);
    commands_a1("A1!(3,3)", PASS);
}

/* INT_MIN if the agent does not move. */
static int lead_after(const World *world, Commands commands, int number, int command)
{
    World *after = world_clone(world);
    Referee *referee = referee_new(world_board(world));
    commands.of[number] = command;
    world_play(after, &commands, referee);
    int lead = 4 * world_area(after, agent_team(number));
    for (int team = 0; team < TEAMS; team++) {
        lead -= world_area(after, team);
    }
    const bool moves = referee->moves.of[number].fate == FATE_MOVED;
    referee_free(referee);
    world_free(after);
    return moves ? lead : INT_MIN;
}

static void is_best(const World *world, Answer answer, int seat)
{
    Commands commands = commands_none();
    for (int member = 0; member < TEAM_SIZE; member++) {
        const int number = seat * TEAM_SIZE + member;
        const int command = answer.commands[member];
        expect_that(command >= PASS && command < DIRECTIONS,
                    "gave agent %d the command %d", member, command);
        const int lead = lead_after(world, commands, number, command);
        expect_that(command == PASS || lead > INT_MIN,
                    "should not send %c%d in direction %d, where it freezes",
                    team_letter(seat), member, command);
        for (int other = 0; other < DIRECTIONS; other++) {
            expect_that(lead_after(world, commands, number, other) <= lead,
                        "gave %c%d the command %d, but %d is better", team_letter(seat),
                        member, command, other);
        }
        commands.of[number] = command;
    }
}

Test(bot, every_command_is_among_the_best_and_only_the_luck_changes)
{
    for (int i = 0; i < 40; i++) {
        Position *position = position_of(any_scene().world, luck_at(i + 1, 0));
        Position *before = position_clone(position);
        trying("the bot, as team %c, with %s on%s", team_letter(i % TEAMS),
               agents_text(position->world, NULL), owners_text(position->world));
        Bot *bot = bot_new(world_rules(position->world));
        const Answer answer = answer_of(bot, position, i % TEAMS);
        position->luck = before->luck;
        expect_that(position_equal(position, before),
                    "should change nothing but the luck");
        expect_that(answer.text == NULL || strlen(answer.text) < 100000,
                    "gave too long a text");
        is_best(position->world, answer, i % TEAMS);
        const Answer again = answer_of(bot, position, i % TEAMS);
        expect_that(
            memcmp(answer.commands, again.commands, sizeof again.commands) == 0,
            "should give the same answer when it is asked again with the same luck");
        bot_free(bot);
        position_free(before);
        position_free(position);
    }
}

Test(bot, luck_breaks_its_ties)
{
    Position *position =
        position_of(scene_of(SMALL_RULES, "A1(4,4)").world, luck_at(1, 0));
    trying("the bot, asked 30 times about a samurai with six equal moves,");
    Bot *bot = bot_new(SMALL_RULES);
    const int first = answer_of(bot, position, 0).commands[1];
    bool varies = false;
    for (int i = 1; i < 30; i++) {
        varies |= answer_of(bot, position, 0).commands[1] != first;
    }
    expect_that(varies, "should not always give the command %d", first);
    bot_free(bot);
    position_free(position);
}
