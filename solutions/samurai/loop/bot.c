#include "samurai/loop/bot.h"

#include <limits.h>
#include <stdlib.h>

#include "common/memory.h"
#include "samurai/eval/eval.h"

struct Bot {
    World *future;
    Referee *referee;
};

Bot *bot_new(Rules rules)
{
    Bot *bot = memory_new(1, sizeof *bot);
    *bot = (Bot){world_new(rules), referee_new(rules.board)};
    return bot;
}

void bot_free(Bot *bot)
{
    world_free(bot->future);
    referee_free(bot->referee);
    free(bot);
}

static int lead(const World *world, int seat)
{
    int sum = 0;
    for (int team = 0; team < TEAMS; team++) {
        sum += world_area(world, seat) - world_area(world, team);
    }
    return sum;
}

/* The first of equals is kept, so luck picks the direction to try first. */
static int choose(Bot *bot, Position *position, Commands commands, int number)
{
    const int first = luck_draw(&position->luck) % DIRECTIONS;
    int best = PASS;
    int best_lead = INT_MIN;
    for (int i = 0; i < DIRECTIONS; i++) {
        commands.of[number] = (first + i) % DIRECTIONS;
        world_go(bot->future, position->world, &commands, bot->referee);
        const int this_lead = lead(bot->future, agent_team(number));
        if (bot->referee->moves.of[number].fate == FATE_MOVED &&
            this_lead > best_lead) {
            best = commands.of[number];
            best_lead = this_lead;
        }
    }
    return best;
}

static Answer ask(void *self, Position *position, int seat)
{
    Commands commands = commands_none();
    Answer answer = {0};
    for (int member = 0; member < TEAM_SIZE; member++) {
        const int number = seat * TEAM_SIZE + member;
        commands.of[number] = choose(self, position, commands, number);
        answer.commands[member] = commands.of[number];
    }
    return answer;
}

Team bot_team(Bot *bot)
{
    return (Team){.ask = ask, .self = bot};
}
