/* Scripts whose output and cost are known. */
#include <criterion/criterion.h>
#include <stdio.h>

#include "gunbai/eval/eval.h"
#include "trial.h"

enum { REFUSED = -1 };

typedef struct {
    const char *script, *output;
    int cost_2013, cost_2012;
    const char *commands; /* NULL for four passes */
} Example;

static const Example TWELVE[] = {
    {"x = 2 + 3 * 4 ; print x", "14\n", 7, 7, NULL},
    {"a = -7 / 2 ; b = -7 % 2 ; print a, ' ', b, ' ', 6 & 3 == 3, ' ', 2147483647 + 1",
     "-3 -1 0 -2147483648\n", 12, 12, NULL},
    {"t = 5 ; x = t[3] ; u = t ; u[1][2] = 9 ; "
     "print t, ' ', t + 0, ' ', $t, ' ', t == 5, ' ', t == u",
     "{ 1: { 2: 9}, 3: 0} 5 2 0 1\n", 18, 18, NULL},
    {"func f(n) ; if n < 2 ; return 1 ; endif ; return n * f(n - 1) ; endfunc ; print "
     "f(5)",
     "120\n", 42, 52, NULL},
    {"while i < 3 ; i = i + 1 ; endwhile ; print i", "3\n", 27, 31, NULL},
    {"while 1 ; local k ; k = k + 1 ; i = i + k ; if i < 3 ; continue ; endif ; break "
     "; "
     "endwhile ; print i",
     "3\n", 48, 51, NULL},
    {"x = 2 ; if x == 1 ; y = 1 ; elif x == 2 ; y = 2 ; else ; y = 3 ; endif ; print y",
     "2\n", 13, 14, NULL},
    {"r = gb_random_value(100) ; p = gb_agent_positions() ; "
     "o = gb_hexel_owner(p[0][1][0], p[0][1][1]) ; print r, ' ', p[0][1], ' ', o",
     "86 { 0: 10, 1: 16} 0\n", 21, 27, NULL},
    {"m[0] = -1 ; m[1] = 9 ; gb_move(m) ; print m ; x = 1 / 0 ; print 'no'",
     "{ 0: -1, 1: 9, 2: 0, 3: 0}\nTeam 0 turn 0: Zero division with /\n", 16, 19,
     "-1 -2 0 0"},
    {"func f() ; return f() ; endfunc ; f()", "Team 0 turn 0: Calls too deep\n", 0, 1,
     NULL},
    {"m[0] = 2 ; gb_move(m) ; while 1 ; i = i + 1 ; endwhile",
     "Team 0 turn 0: Cost limit exceeded\n", 1000002, 2000, "2 0 0 0"},
    {"m = Array() ; m[1] = random(6) ; move(m) ; "
     "alert('cell ', get_hexel_owner(0, 0), ' ', m)",
     "cell -1 { 0: 0, 1: 4, 2: 0, 3: 0}\n", REFUSED, 20, "0 4 0 0"},
};

static const Example CORNERS[] = {
    {"", "", 0, 0, NULL},
    {"m = -2147483647 - 1;print m / -1, ' ', m % -1, ' ', -m, ' ', 010, ' ', 5 - -2",
     "-2147483648 0 -2147483648 10 7\n", 6, 6, NULL},
    {"print 7 % 0", "Team 0 turn 0: Zero division with %\n", 0, 0, NULL},
    {"print 'a\\tb\\'c\\\\ # d\\q' # e", "a\tb'c\\ # dq\n", 0, 0, NULL},
    {"t[0] = 0;t[1] = t;print t", "{ 0: 0, 1: {...}}\n", 10, 10, NULL},
    {"t[5] = 1;t[-5] = 2;print t, gb_storage()", "{ -5: 2, 5: 1}{ }\n", 11, 11, NULL},
    {"print gb_team_id(), gb_remaining_turns(), gb_turns_before_enabling_syzygies(), "
     "gb_field_size()",
     "030050{ 0: 29, 1: 23}\n", 0, 0, NULL},
    {"g = gb_gate_positions();print $g, g[0], g[7]", "8{ 0: 8, 1: 0}{ 0: 28, 1: 19}\n",
     2, 2, NULL},
    {"print gb_hexel_owner(28, 0), gb_hexel_owner(28, 1), gb_hexel_owner(0, 23)",
     "-2-1-2\n", 6, 18, NULL},
    {"print gb_agent_status(3, 3), gb_agent_status(4, 0), gb_agent_status(0, -1)",
     "0-1-1\n", 7, 19, NULL},
    {"print gb_random_value(0), gb_random_value(100)", "086\n", 2, 6, NULL},
    {"func f(n);if n < 100;return f(n + 1);endif;return n;endfunc;print f(1)", "100\n",
     699, 899, NULL},
    {"move = 1;alert = 2;Array = 3;do = 4;print move + alert + Array + do", "10\n", 12,
     REFUSED, NULL},
    {"\n# first\nfunc f(x)\r\n\n  # \xff\xfe\n  local y\r\nendfunc\r\nx = 4\nprint "
     "f(1), x",
     "04\n", 4, 6, NULL},
};

static void check(Example example, Profile profile, int cost)
{
    Problem problem;
    Trial *trial = trial_new(example.script, profile, 0, &problem);
    cr_assert_eq(trial == NULL, cost == REFUSED, "%s", example.script);
    if (trial == NULL) {
        return;
    }
    const Answer answer = player_end(trial->player, eval_run(trial->player->machine));
    char commands[64];
    snprintf(commands, sizeof commands, "%d %d %d %d", answer.commands[0],
             answer.commands[1], answer.commands[2], answer.commands[3]);
    cr_expect_str_eq(answer.text, example.output);
    cr_expect_eq(answer.cost, cost, "%s cost %d in %s", example.script,
                 (int)answer.cost, profile_names[profile]);
    cr_expect_str_eq(commands,
                     example.commands == NULL ? "-1 -1 -1 -1" : example.commands);
    trial_free(trial);
}

static void check_all(const Example *examples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        check(examples[i], PROFILE_2013, examples[i].cost_2013);
        check(examples[i], PROFILE_2012, examples[i].cost_2012);
    }
}

Test(language, the_twelve_scripts)
{
    check_all(TWELVE, sizeof TWELVE / sizeof TWELVE[0]);
}

Test(language, corners)
{
    check_all(CORNERS, sizeof CORNERS / sizeof CORNERS[0]);
}

Test(language, only_storage_outlives_a_run)
{
    Problem problem;
    Trial *trial =
        trial_new("s = gb_storage();print g, s;g = 1;s[0] = s[0] + 1;s[1023][1] = 2;"
                  "s[1024] = 3;s[-1] = 4;g = 1 / 0",
                  PROFILE_2012, 0, &problem);
    const Team team = player_team(trial->player);
    team.ask(team.self, trial->position, 0);
    cr_expect_str_eq(team.ask(team.self, trial->position, 0).text,
                     "0{ 0: 1, 1023: 0}\nTeam 0 turn 0: Zero division with /\n");
    cr_expect_str_eq(team.ask(team.self, trial->position, 1).text,
                     "0{ }\nTeam 1 turn 0: Zero division with /\n");
    trial_free(trial);
}
