/* Scripts that must be refused, each with its place and its cause. */
#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#include "common/random.h"
#include "generate.h"
#include "gunbai/eval/eval.h"
#include "trial.h"

static const struct {
    const char *script;
    size_t line, column;
    const char *cause;
} REFUSALS[] = {
    {"x = a<b<c", 1, 8, "expected the end of the line, but found \"<\""},
    {"x = --a", 1, 6, "expected a value"},
    {"x = gb_storage()[0]", 1, 17, "expected the end of the line"},
    {"x = (1", 1, 7, "expected \")\", but the line ends"},
    {"if 1;local a, b;endif", 2, 8, "no commas"},
    {"x = 2147483648", 1, 5, "at most 2147483647"},
    {"print 'abc", 1, 7, "no closing '"},
    {"print \"abc\"", 1, 7, "single quotes"},
    {"x = 'a'", 1, 5, "found a string"},
    {"print('a', 1)", 1, 7, "print takes no parentheses"},
    {"if a and b;endif", 1, 6, "there is no \"and\""},
    {"x = (a or b)", 1, 8, "there is no \"or\""},
    {"if not b;endif", 1, 8, "there is no \"not\""},
    {"if knot b;endif", 1, 9, "expected the end of the line"},
    {"if a && b;endif", 1, 7, "there is no \"&&\""},
    {"x += 1", 1, 4, "there is no \"+=\""},
    {"if x = 1;endif", 1, 6, "write \"==\""},
    {"if 1;else if 2;endif", 2, 1, "\"elif\""},
    {"whiel x", 1, 7, "did you mean \"while\""},
    {"if 1;endiff", 2, 1, "did you mean \"endif\""},
    {"gb_move(m) junk", 1, 12, "the end of the line"},
    {"1 + 2", 1, 1, "does nothing"},
    {"(x) = 1", 1, 1, "only a variable"},
    {";;gb_mvoe(m)", 3, 1, "no function \"gb_mvoe\"; did you mean \"gb_move\""},
    {"gb_move(1, 2)", 1, 1, "takes 1 argument, not 2"},
    {"func f();endfunc;func f();endfunc", 3, 6, "defined already, on line 1"},
    {"func move(m);endfunc", 1, 6, "built in"},
    {"func gb_mine();endfunc", 1, 6, "\"gb_\""},
    {"func f();g = 1;endfunc;func g();endfunc", 2, 1, "is a function"},
    {"func f(a, a);endfunc", 1, 11, "already"},
    {"func f(a);if 1;local a;endif;endfunc", 3, 7, "already"},
    {"local a", 1, 1, "first line"},
    {"if 1;x = 1;local a;endif", 3, 1, "first line"},
    {"return 1", 1, 1, "inside a function"},
    {"func f();return;endfunc", 2, 7, "expected a value"},
    {"func f();if 1;break;endif;endfunc", 3, 1, "inside a loop"},
    {"continue", 1, 1, "inside a loop"},
    {"x = 1;func f();endfunc", 2, 1, "before all other"},
    {"func f();func g();endfunc", 2, 1, "needs its \"endfunc\""},
    {"x = 1;while 1;x = 2", 2, 1, "has no \"endwhile\""},
    {"while 1;if 1;endwhile", 3, 1, "expected \"endif\" for the \"if\" of line 2"},
    {"endif", 1, 1, "no \"if\" before"},
    {"if 1;else;elif 2;endif", 3, 1, "has had its \"else\""},
};

Test(refusals, each_has_its_place_and_cause)
{
    for (size_t i = 0; i < sizeof REFUSALS / sizeof REFUSALS[0]; i++) {
        Problem problem;
        cr_assert_null(trial_new(REFUSALS[i].script, PROFILE_2012, 0, &problem), "%s",
                       REFUSALS[i].script);
        cr_expect(problem.line == REFUSALS[i].line &&
                      problem.column == REFUSALS[i].column &&
                      strstr(problem.cause, REFUSALS[i].cause) != NULL,
                  "%s gave %zu:%zu: %s", REFUSALS[i].script, problem.line,
                  problem.column, problem.cause);
    }
}

Test(refusals, a_damaged_script_is_refused_or_runs)
{
    static const char BYTES[] = "\n\n ()[],=+-$'\\#019afgv\x80\xe3";
    int refused = 0;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        char *script = generate_script(seed, true);
        const Roll where =
            random_below((uint32_t)strlen(script), random_stream(seed, 1));
        script[where.value] = BYTES[random_below(sizeof BYTES, where.next).value];
        Problem problem;
        Trial *trial = trial_new(script, PROFILE_2012, 0, &problem);
        if (trial == NULL) {
            refused++;
            cr_assert(problem.line > 0, "%s has no line", problem.cause);
        } else {
            eval_run(trial->player->machine);
            cr_assert(trial->player->machine->cost <= 2000);
            trial_free(trial);
        }
        free(script);
    }
    cr_assert(refused > 1000 && refused < 2900);
}
