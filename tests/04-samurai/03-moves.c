#include "samurai/eval/moves.h"
#include "scene.h"

STEP_SUITE(moves);

static void leads_to(const char *before, const char *after)
{
    const Scene scene = scene_of(SMALL_RULES, before);
    trying("deciding and applying %s", before);
    advise(
        "A1(3,3)>1 is agent A1 on (3,3), told to go in direction 1. A ! means frozen. "
        "The field is 9x9.");
    const Moves moves = moves_decide(scene.world, &scene.commands);
    moves_apply(scene.world, &moves);
    expect_same(after, agents_text(scene.world, NULL));
    world_free(scene.world);
}

Test(moves, an_agent_steps_or_freezes)
{
    leads_to("A1(3,3)>1", "A1(3,2)");
    leads_to("B2(0,1)>5", "B2!(0,1)");
    leads_to("A0(5,5)>2 A1(3,3)>1 B1(6,2)>-2 B2(0,1)>5",
             "A0(6,5) A1(3,2) B1!(6,2) B2!(0,1)");
    leads_to("A1!(3,3)>2 A2!(5,5)", "A1!(3,3) A2(5,5)");
    leads_to("A1(1,0)>0 A2(0,3)>5 A3(6,0)>1 B0(5,8) B1(0,5)>0",
             "A1(1,8) A2(8,3) A3!(6,0) B0(5,8) B1!(0,5)");
}

Test(moves, nobody_goes_first)
{
    leads_to("A1(3,6)>2 A2(2,6)>2", "A1(4,6) A2!(2,6)");
    leads_to("A1(2,3)>2 B1(3,3)>5", "A1!(2,3) B1!(3,3)");
    leads_to("A1(2,3)>2 A2(2,6)>2 A3(3,6)>2 B1(4,3)>5",
             "A1!(2,3) A2!(2,6) A3(4,6) B1!(4,3)");
    leads_to("A1(2,3)>2 B1(4,3)>5 D3(3,2)>4", "A1!(2,3) B1!(4,3) D3!(3,2)");
    leads_to("A1!(2,3)>2 B1(4,3)>5", "A1!(2,3) B1(3,3)");
}

Test(moves, a_dog_keeps_other_teams_samurai_away)
{
    leads_to("A1(2,3)>2 D0(4,3)", "A1!(2,3) D0(4,3)");
    leads_to("A0(4,3) A1(2,3)>2", "A0(4,3) A1(3,3)");
    leads_to("A0(5,1)>4 A1(2,3)>2 B0(4,3)>2 B1(5,4)>5",
             "A0(4,2) A1!(2,3) B0(5,3) B1(4,4)");
    leads_to("A1(7,3)>2 B0(0,3)", "A1(8,3) B0(0,3)");
}

static Cell target_of(const Scene *scene, int number)
{
    const Agent agent = world_agent(scene->world, number);
    const int command = scene->commands.of[number];
    if (command < 0 || agent.frozen || !agent_is_present(agent)) {
        return NOWHERE;
    }
    const Cell target = board_step(world_board(scene->world), agent.cell, command);
    for (int other = 0; other < AGENTS; other++) {
        const bool repels =
            other % 4 == 0 && number % 4 != 0 && other / 4 != number / 4;
        if (hex_distance(world_agent(scene->world, other).cell, target) <= repels) {
            return NOWHERE;
        }
    }
    return target;
}

static Move move_of(const Scene *scene, int number)
{
    const Agent agent = world_agent(scene->world, number);
    const Cell target = target_of(scene, number);
    if (hex_equal(target, NOWHERE)) {
        const bool passes =
            scene->commands.of[number] == PASS || !agent_is_present(agent);
        return (Move){passes ? FATE_PASSED : FATE_REFUSED, agent.cell, agent.cell};
    }
    for (int other = 0; other < AGENTS; other++) {
        if (other != number && hex_equal(target_of(scene, other), target)) {
            return (Move){FATE_COLLIDED, agent.cell, target};
        }
    }
    return (Move){FATE_MOVED, agent.cell, target};
}

static const char *move_text(Move move)
{
    static const char *const fates[] = {"PASSED", "MOVED", "REFUSED", "COLLIDED"};
    return shown("{FATE_%s, from (%d,%d), to (%d,%d)}",
                 move.fate <= FATE_COLLIDED ? fates[move.fate] : "?", move.from.x,
                 move.from.y, move.to.x, move.to.y);
}

Test(moves, each_fate_is_reported_in_a_crowd)
{
    for (int i = 0; i < 120; i++) {
        const Scene scene = any_scene();
        const Board board = world_board(scene.world);
        World *expected = world_clone(scene.world);
        trying("moves_decide for %s", agents_text(scene.world, &scene.commands));
        const Moves moves = moves_decide(scene.world, &scene.commands);
        for (int number = 0; number < AGENTS; number++) {
            const Move move = move_of(&scene, number);
            if (strcmp(move_text(move), move_text(moves.of[number])) != 0) {
                trying("the move of %c%d, on a %dx%d field with %s,",
                       team_letter(number / 4), number % 4, board.width, board.height,
                       agents_text(scene.world, &scene.commands));
                expect_same(move_text(move), move_text(moves.of[number]));
            }
            world_set_agent(expected, number,
                            (Agent){move.fate == FATE_MOVED ? move.to : move.from,
                                    move.fate >= FATE_REFUSED});
        }
        trying("moves_apply for %s", agents_text(scene.world, &scene.commands));
        moves_apply(scene.world, &moves);
        expect_same(agents_text(expected, NULL), agents_text(scene.world, NULL));
        expect_that(world_equal(expected, scene.world),
                    "should change only the agents");
        world_free(expected);
        world_free(scene.world);
    }
}
