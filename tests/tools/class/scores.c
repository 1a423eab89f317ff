#include <criterion/criterion.h>

#include "class/mark.h"

/* Test `i` passes if bit `i` of `passes` is set. */
static int score(const Task *task, int tests, unsigned passes)
{
    Mark mark = {.kind = MARK_TESTED};
    for (int i = 0; i < tests; i++) {
        list_addf((passes >> i & 1U) != 0 ? &mark.passed : &mark.failed, "suite.%d", i);
    }
    const int hundredths = mark_hundredths(&mark, task);
    mark_free(&mark);
    return hundredths;
}

Test(scores, passing_one_more_test_never_costs_and_only_all_of_them_earn_everything)
{
    enum { TESTS = 6, ALL = (1 << TESTS) - 1 };
    Task task = {.step.points = 5};
    for (int given = 0; given < TESTS; given++) {
        cr_assert_eq(score(&task, TESTS, (1U << given) - 1), 0);
        for (unsigned passes = 0; passes <= ALL; passes++) {
            cr_assert_eq(score(&task, TESTS, passes) == 500, passes == ALL);
            for (int more = 0; more < TESTS; more++) {
                cr_assert_geq(score(&task, TESTS, passes | 1U << more),
                              score(&task, TESTS, passes));
            }
        }
        list_addf(&task.free_tests, "suite.%d", given);
    }
    list_free(&task.free_tests);
}

Test(scores, are_written_without_needless_zeros)
{
    Buffer text = {0};
    const int scores[] = {0, 5, 250, 333, 1000};
    for (size_t i = 0; i < sizeof scores / sizeof scores[0]; i++) {
        mark_add_score(&text, scores[i]);
        buffer_add(&text, " ");
    }
    cr_assert_str_eq(text.bytes, "0 0.05 2.5 3.33 10 ");
    buffer_free(&text);
}
