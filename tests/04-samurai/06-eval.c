#include "allocations.h"
#include "plain.h"
#include "samurai/eval/eval.h"
#include "samurai/eval/score.h"
#include "scene.h"

STEP_SUITE(eval);

#define RING "a(3,3) a(4,3) a(2,4) a(4,4) a(3,5) "
#define COLUMN "a(4,0) a(4,1) a(4,2) a(4,3) a(4,4) a(4,5) a(4,6) A1(4,7)>4 "
#define NINE "b(0,1) b(1,1) b(0,2) b(1,2) b(0,3) b(1,3) b(0,4) b(1,4) b(0,5) "

static const char *outcome(const World *before, const World *after)
{
    const Progress progress = world_progress(after);
    Buffer spans = {0};
    for (int team = 0; team < TEAMS; team++) {
        if (progress.spans[team]) {
            buffer_printf(&spans, " %c", team_letter(team));
        }
    }
    return shown("%s; changed %s; turn %d; countdown %d; spans %s",
                 agents_text(after, NULL), changes_text(before, after), progress.turn,
                 progress.countdown, shown_list(&spans));
}

/* A referee whose desk has the notes of a siege in another game. */
static Referee *used_referee(void)
{
    World *world = scene_of(SMALL_RULES, RING "A1(4,5)").world;
    Referee *referee = referee_new(SMALL_RULES.board);
    referee_survey(referee, world);
    world_free(world);
    return referee;
}

static void goes(int countdown, const char *text, const char *agents,
                 const char *changes, int later)
{
    const Scene scene = scene_of(SMALL_RULES, text);
    world_set_progress(scene.world, (Progress){.countdown = countdown});
    World *after = world_new(SMALL_RULES);
    Referee *referee = used_referee();
    trying("world_go with %s, and the countdown at %d,", text, countdown);
    world_go(after, scene.world, &scene.commands, referee);
    expect_same(shown("%s; changed %s; turn 1; countdown %d; spans nothing", agents,
                      changes, later),
                outcome(scene.world, after));
    referee_free(referee);
    world_free(after);
    world_free(scene.world);
}

Test(eval, a_samurai_paints_and_a_dog_does_not)
{
    goes(50, "A1(3,3)>1", "A1(3,2)", "a(3,2)", 49);
    goes(50, "A0(5,5)>2 A1(3,3)>1 B1(6,2)>-2 B2(0,1)>5",
         "A0(6,5) A1(3,2) B1!(6,2) B2!(0,1)", "a(3,2)", 49);
}

Test(eval, a_syzygy_comes_after_the_moves_and_before_the_paint)
{
    const char *four = "A0(1,1) B1!(2,2)>0 C1(4,3) D1(6,5)>2";
    goes(0, four, "A0(7,5) B1!(4,3) C1(2,2) D1(1,1)", "d(1,1) c(2,2) b(4,3)", 29);
    goes(1, four, "A0(1,1) B1!(2,2) C1(4,3) D1(7,5)", "d(7,5)", 0);
    const char *five = "A0(1,3) B1(3,3) C1(4,3) D1(6,3) D2(8,3)";
    goes(0, five, five, "nothing", 0);
}

Test(eval, a_siege_comes_after_the_paint)
{
    goes(50, RING "b(3,4) A1(3,5)>2", "A1(4,5)", "a(3,4) a(4,5)", 49);
    goes(50, RING "A1(3,5)>2 B1(3,4)", "A1(4,5) B1(3,4)", "a(4,5)", 49);
    goes(50, RING "a(4,5) A0(5,5)>5 B0(3,4)", "A0(4,5) B0(3,4)", "a(3,4)", 49);
    goes(50, "a(1,0) a(2,0) a(3,0) a(4,0) A1(0,1)>2", "A1(1,1)", "a(0,0) a(1,1)", 49);
}

Test(eval, a_span_counts_beside_a_larger_territory_of_its_team)
{
    const Scene scene =
        scene_of(SMALL_RULES, COLUMN "a(0,1) a(1,1) a(0,2) a(1,2) a(0,3) a(1,3) "
                                     "a(0,4) a(1,4) a(0,5) A2(1,5)");
    Referee *referee = referee_new(SMALL_RULES.board);
    trying("whether team A spans, after A1 steps to (3,8) on%s",
           owners_text(scene.world));
    world_play(scene.world, &scene.commands, referee);
    expect_bool(true, world_progress(scene.world).spans[0]);
    referee_free(referee);
    world_free(scene.world);
}

static void ends(Profile profile, int turns, const char *text, bool is_over)
{
    const Scene scene = scene_of((Rules){profile, SMALL_RULES.board, turns}, text);
    Referee *referee = referee_new(SMALL_RULES.board);
    trying("world_is_over before the first of %d turns", turns);
    expect_bool(false, world_is_over(scene.world));
    world_play(scene.world, &scene.commands, referee);
    trying("world_is_over under the %s rules, after 1 turn of %d, on%s",
           profile_names[profile], turns, owners_text(scene.world));
    expect_bool(is_over, world_is_over(scene.world));
    referee_free(referee);
    world_free(scene.world);
}

Test(eval, the_last_turn_or_a_span_ends_the_game)
{
    ends(PROFILE_2012, 2, "A1(3,3)>1", false);
    ends(PROFILE_2012, 1, "A1(3,3)>1", true);
    ends(PROFILE_2012, 300, COLUMN NINE "b(1,5)", true);
    ends(PROFILE_2013, 300, COLUMN NINE "b(1,5)", false);
    ends(PROFILE_2013, 1, COLUMN NINE "b(1,5)", true);
    ends(PROFILE_2013, 300, COLUMN NINE, true);
}

Test(eval, any_team_can_span_and_any_can_lead)
{
    for (int i = 0; i < 2 * TEAMS * TEAMS; i++) {
        const Profile profile = i / 16;
        const int spanner = i / 4 % 4;
        const int leader = i % 4;
        World *world = world_new((Rules){profile, SMALL_RULES.board, 300});
        Progress progress = {.turn = 1};
        progress.spans[spanner] = true;
        world_set_progress(world, progress);
        world_set_owner(world, (Cell){1, 1}, leader);
        trying("world_is_over under the %s rules, when %c spans and %c has the largest "
               "area",
               profile_names[profile], team_letter(spanner), team_letter(leader));
        expect_bool(profile == PROFILE_2012 || spanner == leader, world_is_over(world));
        world_free(world);
    }
}

static void has_notes(const Referee *referee, const Scene *scene)
{
    World *world = world_clone(scene->world);
    const Moves moves = moves_decide(world, &scene->commands);
    moves_apply(world, &moves);
    const Lines lines =
        world_progress(world).countdown == 0 ? lines_choose(world) : (Lines){0};
    expect_that(referee->lines.count == lines.count,
                "should note %d lines, but noted %d", lines.count,
                referee->lines.count);
    for (int i = 0; i < lines.count; i++) {
        expect_that(referee->lines.of[i].agents[0] == lines.of[i].agents[0],
                    "should note the lines");
        syzygy_reverse(world, &lines.of[i]);
    }
    for (int number = 0; number < AGENTS; number++) {
        const Agent agent = world_agent(world, number);
        const bool paints = number % 4 != 0 && agent_is_present(agent) &&
                            world_owner(world, agent.cell) != number / 4;
        expect_that(referee->moves.of[number].fate == moves.of[number].fate,
                    "should leave the moves in referee->moves");
        expect_that(referee->painted[number] == paints,
                    "should set referee->painted[%d] to %s", number,
                    paints ? "true" : "false");
    }
    world_free(world);
}

Test(eval, crowded_turns_agree_with_the_plain_rules_and_allocate_nothing)
{
    count_allocations();
    for (int i = 0; i < 250; i++) {
        const Scene scene = any_scene();
        Progress progress = world_progress(scene.world);
        progress.spans[i % TEAMS] = true;
        world_set_progress(scene.world, progress);
        World *expected = world_clone(scene.world);
        World *after = world_new(world_rules(scene.world));
        Referee *referee = referee_new(world_board(after));
        referee->lines.count = 1;
        memset(referee->painted, i % 2, sizeof referee->painted);
        plain_play(expected, &scene.commands);
        trying("world_go with %s, and the countdown at %d, on%s",
               agents_text(scene.world, &scene.commands), progress.countdown,
               owners_text(scene.world));
        allocation_count = 0;
        world_go(after, scene.world, &scene.commands, referee);
        expect_that(allocation_count == 0, "should not allocate, but it did");
        expect_same(outcome(scene.world, expected), outcome(scene.world, after));
        has_notes(referee, &scene);
        referee_free(referee);
        world_free(after);
        world_free(expected);
        world_free(scene.world);
    }
}
