#include "samurai/eval/eval.h"

/* Returns the next countdown. */
static int align(World *world, int countdown, Lines *lines)
{
    *lines = countdown == 0 ? lines_choose(world) : (Lines){0};
    for (int i = 0; i < lines->count; i++) {
        syzygy_reverse(world, &lines->of[i]);
        countdown = LATER_COUNTDOWN;
    }
    return countdown > 0 ? countdown - 1 : 0;
}

static void paint(World *world, bool painted[AGENTS])
{
    for (int number = 0; number < AGENTS; number++) {
        const Agent agent = world_agent(world, number);
        painted[number] = !agent_is_dog(number) && agent_is_present(agent) &&
                          world_owner(world, agent.cell) != agent_team(number);
        if (painted[number]) {
            world_set_owner(world, agent.cell, agent_team(number));
        }
    }
}

static void capture(World *world, Siege siege)
{
    for (int i = 0; i < siege.count; i++) {
        world_set_owner(world, siege.cells[i], siege.by->team);
    }
}

void world_play(World *world, const Commands *commands, Referee *referee)
{
    const Progress before = world_progress(world);
    Progress after = {.turn = before.turn + 1};
    referee->moves = moves_decide(world, commands);
    moves_apply(world, &referee->moves);
    after.countdown = align(world, before.countdown, &referee->lines);
    paint(world, referee->painted);
    referee_survey(referee, world);
    for (int i = 0; i < referee->siege_count; i++) {
        capture(world, referee->sieges[i]);
    }
    for (int i = 0; i < referee->territory_count; i++) {
        const Territory *territory = survey_territory(referee->survey, i);
        after.spans[territory->team] |= territory->spans;
    }
    world_set_progress(world, after);
}

void world_go(World *after, const World *before, const Commands *commands,
              Referee *referee)
{
    world_copy(after, before);
    world_play(after, commands, referee);
}

static bool leads(const World *world, int team)
{
    for (int other = 0; other < TEAMS; other++) {
        if (world_area(world, other) > world_area(world, team)) {
            return false;
        }
    }
    return true;
}

bool world_is_over(const World *world)
{
    const Rules rules = world_rules(world);
    const Progress progress = world_progress(world);
    for (int team = 0; team < TEAMS; team++) {
        if (progress.spans[team] &&
            (profile_span_wins(rules.profile) || leads(world, team))) {
            return true;
        }
    }
    return progress.turn >= rules.turns;
}
