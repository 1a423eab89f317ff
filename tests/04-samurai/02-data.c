#include "allocations.h"
#include "scene.h"

STEP_SUITE(data);

static const char *rules_text(Rules rules)
{
    return shown("{profile %d, %dx%d, gates %d %d, %d turns}", rules.profile,
                 rules.board.width, rules.board.height, rules.board.gate_x,
                 rules.board.gate_y, rules.turns);
}

static const char *progress_text(Progress progress)
{
    return shown("{turn %d, countdown %d, spans %d %d %d %d}", progress.turn,
                 progress.countdown, progress.spans[0], progress.spans[1],
                 progress.spans[2], progress.spans[3]);
}

static World *made(Rules rules)
{
    trying("world_new(%s)", rules_text(rules));
    World *world = world_new(rules);
    expect_that(world != NULL, "should give a world, but gave NULL");
    return world;
}

/* Every world in these tests is a function of a `salt`. With 0, it is a new one. */
static int owner_for(Cell cell, int salt)
{
    return salt == 0 ? NOBODY
                     : (cell.x * cell.x + cell.y * (cell.x + 3) + salt) % 5 - 1;
}

static Agent agent_for(int number, int salt)
{
    return salt == 0 || number == salt
               ? (Agent){NOWHERE, false}
               : (Agent){{(number + salt) % 8, number / 2}, (number + salt) % 3 == 0};
}

static Progress progress_for(int salt)
{
    return (Progress){
        salt * 99999, salt * 5, {salt & 1, salt & 2, salt & 4, salt == 3}};
}

static void fill(World *world, Board board, int salt)
{
    trying("setting every owner and agent of a %dx%d world", board.width, board.height);
    for (Cell cell = {0, 0}; cell.y < board.height; cell.y++) {
        for (cell.x = 0; board_has(board, cell); cell.x++) {
            world_set_owner(world, cell, owner_for(cell, salt));
        }
    }
    for (int number = 0; number < AGENTS; number++) {
        world_set_agent(world, number, agent_for(number, salt));
    }
    world_set_progress(world, progress_for(salt));
}

static void holds_owners(const World *world, Board board, int salt, const char *when)
{
    int areas[1 + TEAMS] = {0};
    trying("world_owner, %s", when);
    for (Cell cell = {0, 0}; cell.y < board.height; cell.y++) {
        for (cell.x = 0; board_has(board, cell); cell.x++) {
            const int owner = owner_for(cell, salt);
            areas[owner + 1]++;
            if (world_owner(world, cell) != owner) {
                trying("world_owner(world, (%d,%d)) on a %dx%d field, %s", cell.x,
                       cell.y, board.width, board.height, when);
                advise(
                    strstr(when, "copy") != NULL
                        ? "After world_copy, each world must have its own array, with "
                          "all of the other's bytes in it."
                        : "-1 is NOBODY, and 0 is team A.");
                expect_int(owner, world_owner(world, cell));
            }
        }
    }
    for (int team = 0; team < TEAMS; team++) {
        trying("world_area(world, %d) on a %dx%d field, %s", team, board.width,
               board.height, when);
        expect_int(areas[team + 1], world_area(world, team));
    }
}

static const char *agent_text(Agent agent)
{
    return shown("{(%d,%d), %s}", agent.cell.x, agent.cell.y,
                 agent.frozen ? "frozen" : "not frozen");
}

static void holds(const World *world, Rules rules, int salt, const char *when)
{
    trying("world_rules(world), %s", when);
    expect_same(rules_text(rules), rules_text(world_rules(world)));
    holds_owners(world, rules.board, salt, when);
    for (int number = 0; number < AGENTS; number++) {
        trying("world_agent(world, %d), %s", number, when);
        expect_same(agent_text(agent_for(number, salt)),
                    agent_text(world_agent(world, number)));
    }
    trying("world_progress(world), %s", when);
    expect_same(progress_text(progress_for(salt)),
                progress_text(world_progress(world)));
}

Test(data, a_new_world_is_empty)
{
    World *world = made(SMALL_RULES);
    holds(world, SMALL_RULES, 0, "just after world_new");
    world_free(world);
}

Test(data, it_remembers_what_it_is_told_on_a_field_of_any_shape)
{
    const Board boards[] = {
        {9, 9, 2, 1}, {29, 23, 8, 3}, {9, 31, 1, 5}, {255, 255, 99, 101}};
    for (int i = 0; i < 4; i++) {
        const Rules rules = {i % 2, boards[i], MOST_TURNS - i};
        World *world = made(rules);
        fill(world, rules.board, i + 1);
        holds(world, rules, i + 1, "after everything was set once");
        fill(world, rules.board, i + 5);
        fill(world, rules.board, i + 5);
        holds(world, rules, i + 5, "after the cells had changed hands");
        world_free(world);
    }
}

Test(data, an_agent_can_stand_in_the_far_corner)
{
    World *world = made((Rules){PROFILE_2012, {255, 255, 1, 1}, 1});
    const Agent agent = {{254, 253}, true};
    trying("world_agent(world, 15), after it was set to %s", agent_text(agent));
    world_set_agent(world, 15, agent);
    expect_same(agent_text(agent), agent_text(world_agent(world, 15)));
    world_free(world);
}

Test(data, a_copy_shares_nothing_with_its_original)
{
    const Rules rules = {PROFILE_2013, {13, 9, 2, 3}, 77};
    World *original = made(rules);
    World *copy = made((Rules){PROFILE_2012, {13, 9, 1, 1}, 5});
    fill(original, rules.board, 3);
    fill(copy, rules.board, 4);
    trying("world_copy(copy, original)");
    count_allocations();
    world_copy(copy, original);
    expect_that(allocation_count == 0, "should not allocate, but it did");
    holds(copy, rules, 3, "in a copy");
    fill(copy, rules.board, 6);
    holds(original, rules, 3, "in the original, after its copy was changed");
    world_free(original);
    holds(copy, rules, 6, "in a copy, after its original was freed");
    world_free(copy);
}
