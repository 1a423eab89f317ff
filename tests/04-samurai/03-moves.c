#include "samurai/eval/moves.h"
#include "scene.h"

STEP_SUITE(moves);

static void leads_to(const char *before, const char *after)
{
    const Scene scene = scene_of(SMALL_RULES, before);
    trying("deciding and applying %s", before);
    advise(NOTATION " The field is 9x9.");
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
    leads_to("A1(3,6)>2 D3(2,6)>2", "A1(4,6) D3!(2,6)");
    leads_to("A2(2,3)>2 A3(4,3)>5", "A2!(2,3) A3!(4,3)");
}

Test(moves, a_dog_keeps_other_teams_samurai_away)
{
    leads_to("A1(2,3)>2 D0(4,3)", "A1!(2,3) D0(4,3)");
    leads_to("A0(4,3) A1(2,3)>2", "A0(4,3) A1(3,3)");
    leads_to("A0(5,1)>4 A1(2,3)>2 B0(4,3)>2 B1(5,4)>5",
             "A0(4,2) A1!(2,3) B0(5,3) B1(4,4)");
    leads_to("A1(7,3)>2 B0(0,3)", "A1(8,3) B0(0,3)");
    leads_to("A1(2,3)>2 D0(5,3)>5", "A1(3,3) D0(4,3)");
    leads_to("A1(3,3)>5 D0(4,3)", "A1(2,3) D0(4,3)");
}

static const char *agent_name(int number)
{
    return shown("%c%d", team_letter(agent_team(number)), number % TEAM_SIZE);
}

static const char *move_text(Move move)
{
    static const char *const fates[] = {"PASSED", "MOVED", "REFUSED", "COLLIDED"};
    return shown("{FATE_%s, from (%d,%d), to (%d,%d)}",
                 move.fate <= FATE_COLLIDED ? fates[move.fate] : "?", move.from.x,
                 move.from.y, move.to.x, move.to.y);
}

static void decides(const char *text, int number, Move expected)
{
    const Scene scene = scene_of(SMALL_RULES, text);
    trying("moves_decide for %s, in %s,", agent_name(number), text);
    advise(NOTATION " The field is 9x9.");
    const Moves moves = moves_decide(scene.world, &scene.commands);
    expect_same(move_text(expected), move_text(moves.of[number]));
    world_free(scene.world);
}

Test(moves, each_fate_has_its_name_and_its_cells)
{
    decides("A1(3,3)>1", 1, (Move){FATE_MOVED, {3, 3}, {3, 2}});
    decides("A1!(3,3)", 1, (Move){FATE_PASSED, {3, 3}, {3, 3}});
    decides("A1!(3,3)>1", 1, (Move){FATE_REFUSED, {3, 3}, {3, 3}});
    decides("A1(3,3)>-2", 1, (Move){FATE_REFUSED, {3, 3}, {3, 3}});
    decides("A1(2,3)>2 B1(3,3)", 1, (Move){FATE_REFUSED, {2, 3}, {2, 3}});
    decides("A1(2,3)>2 B1(3,3)", 5, (Move){FATE_PASSED, {3, 3}, {3, 3}});
    decides("A1(2,3)>2 B1(4,3)>5", 1, (Move){FATE_COLLIDED, {2, 3}, {3, 3}});
    decides("A1(2,3)>2 B0(4,3)>5", 1, (Move){FATE_REFUSED, {2, 3}, {2, 3}});
    decides("A1(2,3)>2 B0(4,3)>5", 4, (Move){FATE_MOVED, {4, 3}, {3, 3}});
    decides("A0(2,3)>2 D0(4,3)>5", 12, (Move){FATE_COLLIDED, {4, 3}, {3, 3}});
    decides("A1(0,3)>5 B1(8,3)>2", 1, (Move){FATE_REFUSED, {0, 3}, {0, 3}});
    decides("A1(0,3)>5 B0(7,3)", 1, (Move){FATE_REFUSED, {0, 3}, {0, 3}});
    decides("A1(0,3)>5 B1(7,3)>2", 1, (Move){FATE_COLLIDED, {0, 3}, {8, 3}});
}

/* With nobody absent, nobody is NOWHERE to get in the way by accident. */
Test(moves, a_step_off_the_field_is_refused_when_all_sixteen_are_there)
{
    const Scene scene = scene_of(SMALL_RULES, "");
    for (int number = 0; number < AGENTS; number++) {
        world_set_agent(scene.world, number,
                        (Agent){.cell = {number % 8, 1 + number / 8 * 6}});
    }
    Commands commands = commands_none();
    commands.of[0] = 5;
    trying("moves_decide for A0, on (0,1) and told to go west,");
    advise("Here board_step gives NOWHERE, which is no cell to ask about.");
    expect_same(move_text((Move){FATE_REFUSED, {0, 1}, {0, 1}}),
                move_text(moves_decide(scene.world, &commands).of[0]));
    world_free(scene.world);
}

/* The mover steps to (4,4), and the other stands beyond it. */
static void passes_by(int mover, int other, int direction, Fate expected)
{
    const Cell target = {4, 4};
    const Cell from = hex_neighbour(target, (direction + 3) % DIRECTIONS);
    const Cell beside =
        hex_neighbour(target, (direction + any_between(4, 8)) % DIRECTIONS);
    char text[64];
    snprintf(text, sizeof text, "%s(%d,%d)>%d %s%s(%d,%d)", agent_name(mover), from.x,
             from.y, direction, agent_name(other), any_between(0, 1) == 0 ? "" : "!",
             beside.x, beside.y);
    decides(text, mover,
            (Move){expected, from, expected == FATE_MOVED ? target : from});
}

Test(moves, who_minds_whom)
{
    /* A row for each mover. It has an x for each agent that it will not go near. */
    static const char *const minds[AGENTS] = {
        "................", "....x...x...x...", "....x...x...x...", "....x...x...x...",
        "................", "x.......x...x...", "x.......x...x...", "x.......x...x...",
        "................", "x...x.......x...", "x...x.......x...", "x...x.......x...",
        "................", "x...x...x.......", "x...x...x.......", "x...x...x.......",
    };
    for (int mover = 0; mover < AGENTS; mover++) {
        for (int other = 0; other < AGENTS; other++) {
            if (other != mover) {
                passes_by(mover, other, any_between(0, DIRECTIONS - 1),
                          minds[mover][other] == 'x' ? FATE_REFUSED : FATE_MOVED);
            }
        }
    }
}

/* Each team takes the next team's agents and commands. */
static Scene with_seats_changed(const Scene *scene)
{
    Scene changed = {world_clone(scene->world), commands_none()};
    for (int number = 0; number < AGENTS; number++) {
        const int next = (number + TEAM_SIZE) % AGENTS;
        world_set_agent(changed.world, number, world_agent(scene->world, next));
        changed.commands.of[number] = scene->commands.of[next];
    }
    return changed;
}

static void is_fair(const Scene *scene, const Moves *moves)
{
    const Scene changed = with_seats_changed(scene);
    const Moves others = moves_decide(changed.world, &changed.commands);
    for (int number = 0; number < AGENTS; number++) {
        const int next = (number + TEAM_SIZE) % AGENTS;
        expect_that(others.of[number].fate == moves->of[next].fate,
                    "gave %s the move %s, but another when the teams changed seats",
                    agent_name(next), move_text(moves->of[next]));
    }
    world_free(changed.world);
}

static void is_sound(const World *before, const World *after, Move move, int number)
{
    const Agent was = world_agent(before, number);
    const Agent is = world_agent(after, number);
    if (!agent_is_present(was)) {
        expect_that(move.fate == FATE_PASSED && !agent_is_present(is) && !is.frozen,
                    "should let %s pass, since it is absent", agent_name(number));
        return;
    }
    expect_that(hex_equal(move.from, was.cell) &&
                    hex_equal(is.cell, was.cell) == (move.fate != FATE_MOVED),
                "gave %s the move %s, and left it on (%d,%d)", agent_name(number),
                move_text(move), is.cell.x, is.cell.y);
    expect_that(board_has(world_board(after), is.cell) &&
                    world_agent_at(after, is.cell) == number,
                "should leave %s a cell of its own, but left it on (%d,%d)",
                agent_name(number), is.cell.x, is.cell.y);
}

Test(moves, in_a_crowd_no_cell_is_shared_and_no_seat_is_favoured)
{
    for (int i = 0; i < 120; i++) {
        const Scene scene = any_scene();
        const Board board = world_board(scene.world);
        World *after = world_clone(scene.world);
        trying("deciding and applying %s, on a %dx%d field,",
               agents_text(scene.world, &scene.commands), board.width, board.height);
        const Moves moves = moves_decide(scene.world, &scene.commands);
        moves_apply(after, &moves);
        is_fair(&scene, &moves);
        for (int number = 0; number < AGENTS; number++) {
            is_sound(scene.world, after, moves.of[number], number);
        }
        for (int number = 0; number < AGENTS; number++) {
            world_set_agent(after, number, world_agent(scene.world, number));
        }
        expect_that(world_equal(after, scene.world), "should change only the agents");
        world_free(after);
        world_free(scene.world);
    }
}
