/* The given parts of the rules, and whole games. The steps' tests have the rest. */
#include <criterion/criterion.h>

#include "programs/samurai/plain.h"
#include "samurai/eval/score.h"
#include "samurai/loop/bot.h"
#include "samurai/loop/loop.h"
#include "samurai/loop/random_bot.h"

TestSuite(rules, .timeout = 200);

static const Rules SMALL = {PROFILE_2012, {9, 9, 1, 3}, 300};

Test(rules, the_generator_is_the_contests_and_can_leap)
{
    Luck luck = luck_at(1, 0);
    cr_assert_eq(luck_draw(&luck), 1804289383);
    cr_assert_eq(luck_draw(&luck), 846930886);
    luck = luck_at(LARGEST_START, 0);
    for (uint64_t draws = 0; draws < 100000; draws++) {
        const int32_t number = luck_draw(&luck);
        if (draws < 70 || draws % 9973 == 0) {
            Luck leapt = luck_at(LARGEST_START, draws);
            cr_assert_eq(luck_draw(&leapt), number);
        }
    }
    cr_assert_eq(luck_start_of_game(5, 2), 7);
    cr_assert_eq(luck_start_of_game(LARGEST_START, 1), 1);
}

Test(rules, start_value_1_sets_up_the_contests_first_field)
{
    Position *position = position_new(USUAL_SETUP, 1);
    const Cell team_a[TEAM_SIZE] = {{5, 8}, {10, 16}, {19, 4}, {22, 16}};
    cr_assert(hex_equal(board_gate(world_board(position->world), 3), (Cell){19, 22}));
    cr_assert(hex_equal(board_gate(world_board(position->world), 7), (Cell){28, 19}));
    for (int number = 0; number < TEAM_SIZE; number++) {
        cr_assert(hex_equal(world_agent(position->world, number).cell, team_a[number]));
    }
    position_free(position);
}

static void scores(Profile profile, int spanner, const int areas[TEAMS],
                   const int points[TEAMS])
{
    World *world = world_new((Rules){profile, {11, 9, 1, 3}, 300});
    Progress progress = {0};
    for (int team = 0; team < TEAMS; team++) {
        progress.spans[team] = team == spanner;
        for (int x = 0; x < areas[team]; x++) {
            world_set_owner(world, (Cell){x, team}, team);
        }
    }
    world_set_progress(world, progress);
    for (int team = 0; team < TEAMS; team++) {
        cr_assert_eq(score_of(world, team).points, points[team]);
    }
    world_free(world);
}

Test(rules, ties_share_points_and_a_span_ranks_first_in_2012)
{
    scores(PROFILE_2013, -1, (int[]){1, 4, 3, 2}, (int[]){0, 6, 4, 2});
    scores(PROFILE_2013, -1, (int[]){4, 4, 3, 3}, (int[]){5, 5, 1, 1});
    scores(PROFILE_2013, -1, (int[]){4, 4, 1, 4}, (int[]){4, 4, 0, 4});
    scores(PROFILE_2013, -1, (int[]){0, 0, 0, 0}, (int[]){3, 3, 3, 3});
    scores(PROFILE_2012, 0, (int[]){9, 10, 0, 0}, (int[]){6, 4, 1, 1});
    scores(PROFILE_2013, 0, (int[]){9, 10, 0, 0}, (int[]){4, 6, 1, 1});
}

static void is_sound(const World *world)
{
    const Board board = world_board(world);
    int areas[1 + TEAMS] = {0};
    for (Cell cell = {0, 0}; cell.y < board.height; cell.y++) {
        for (cell.x = 0; board_has(board, cell); cell.x++) {
            areas[world_owner(world, cell) + 1]++;
        }
    }
    bool ok = true;
    for (int number = 0; number < AGENTS; number++) {
        const Cell cell = world_agent(world, number).cell;
        const int team = agent_team(number);
        ok = ok && board_has(board, cell) && world_agent_at(world, cell) == number &&
             (agent_is_dog(number) || world_owner(world, cell) == team) &&
             world_area(world, team) == areas[team + 1];
    }
    cr_assert(ok, "turn %d", world_progress(world).turn);
}

Test(rules, in_whole_games_no_cell_is_shared_areas_add_up_and_fast_is_plain)
{
    int sieges = 0;
    int syzygies = 0;
    for (int start = 1; start <= 40; start++) {
        const Setup setup = {PROFILE_2013, 9 + start % 4 * 4, 9 + start % 3 * 4, 100};
        Position *position = position_new(setup, start);
        World *plain = world_clone(position->world);
        Bot *bot = bot_new(world_rules(plain));
        const Match match = {
            position,
            {random_bot(), bot_team(bot), random_bot(), random_bot()},
            referee_new(world_board(plain)),
            record_new(position, (const char *[]){"a", "b", "c", "d"})};
        while (!world_is_over(plain)) {
            match_turn(&match);
            plain_play(plain, &match.record->turns.last->commands);
            cr_assert(world_equal(plain, position->world), "start %d", start);
            is_sound(plain);
            sieges += match.referee->siege_count;
            syzygies += match.referee->lines.count;
        }
        record_free(match.record);
        referee_free(match.referee);
        bot_free(bot);
        world_free(plain);
        position_free(position);
    }
    cr_assert(sieges > 20 && syzygies > 5, "%d sieges, %d syzygies", sieges, syzygies);
}

static void plays_plainly(World *world, Referee *referee)
{
    const Commands commands = commands_none();
    World *plain = world_clone(world);
    plain_play(plain, &commands);
    world_play(world, &commands, referee);
    cr_assert(world_equal(plain, world));
    world_free(plain);
}

/* Noise has far more holes, corners and near misses than a real game. */
Test(rules, on_noise_the_fast_siege_is_the_plain_one)
{
    Luck luck = luck_at(7, 0);
    Referee *referee = referee_new(SMALL.board);
    for (int i = 0; i < 3000; i++) {
        World *world = world_new(SMALL);
        const int share = 30 + i % 60;
        for (Cell cell = {0, 0}; cell.y < SMALL.board.height; cell.y++) {
            for (cell.x = 0; board_has(SMALL.board, cell); cell.x++) {
                const int other = luck_draw(&luck) % (i % 2 == 0 ? 5 : 1);
                world_set_owner(world, cell,
                                luck_draw(&luck) % 100 < share ? 1 : other - 1);
            }
        }
        for (int number = 0; number < 8; number++) {
            world_set_agent(world, number,
                            (Agent){.cell = {luck_draw(&luck) % 8, (number + i) % 9}});
        }
        plays_plainly(world, referee);
        world_free(world);
    }
    referee_free(referee);
}

Test(rules, of_rings_within_rings_the_largest_has_the_last_claim)
{
    const Rules rules = {PROFILE_2012, {15, 15, 1, 3}, 300};
    const Cell centre = {7, 7};
    World *world = world_new(rules);
    for (Cell cell = {0, 0}; cell.y < rules.board.height; cell.y++) {
        for (cell.x = 0; board_has(rules.board, cell); cell.x++) {
            const int distance = hex_distance(centre, cell);
            world_set_owner(world, cell,
                            distance == 2   ? 1
                            : distance == 4 ? 0
                                            : NOBODY);
        }
    }
    world_set_agent(world, 1, (Agent){.cell = {3, 7}});
    world_set_agent(world, 5, (Agent){.cell = {5, 7}});
    Referee *referee = referee_new(rules.board);
    plays_plainly(world, referee);
    cr_assert_eq(referee->siege_count, 2);
    cr_assert_eq(world_owner(world, centre), 0);
    cr_assert_eq(world_area(world, 1), 1);
    referee_free(referee);
    world_free(world);
}

Test(rules, every_row_of_the_largest_field_can_span)
{
    const Rules rules = {PROFILE_2012, {LONGEST_SIDE, LONGEST_SIDE, 1, 3}, 300};
    World *stripes = world_new(rules);
    World *specks = world_new(rules);
    for (Cell cell = {0, 0}; cell.y < LONGEST_SIDE; cell.y++) {
        for (cell.x = 0; board_has(rules.board, cell); cell.x++) {
            world_set_owner(stripes, cell, cell.y % TEAMS);
            world_set_owner(specks, cell, cell.x % 2 + cell.y % 2 * 2);
        }
    }
    Survey *survey = survey_new(rules.board);
    cr_assert_eq(survey_take(survey, stripes), LONGEST_SIDE);
    cr_assert_eq(survey_take(survey, specks), 0);
    survey_free(survey);
    world_free(stripes);
    world_free(specks);
}

Test(rules, looking_ahead_beats_wandering)
{
    int points = 0;
    for (int game = 0; game < 8; game++) {
        Position *position = position_new((Setup){PROFILE_2012, 15, 13, 40}, game + 1);
        Bot *bot = bot_new(world_rules(position->world));
        Match match = {position,
                       {random_bot(), random_bot(), random_bot(), random_bot()},
                       referee_new(world_board(position->world)),
                       NULL};
        match.teams[game % TEAMS] = bot_team(bot);
        match_play(&match);
        points += score_of(position->world, game % TEAMS).points;
        referee_free(match.referee);
        bot_free(bot);
        position_free(position);
    }
    cr_assert_geq(points, 44);
}
