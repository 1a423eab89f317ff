#include <criterion/criterion.h>
#include <stdlib.h>

#include "check/advice.h"
#include "check/plan.h"
#include "check/sandbox.h"
#include "check/words.h"

/* Or a slow machine would fail a learner for the size of our own files. */
Test(plan, only_what_a_learner_can_affect_is_compiled_against_the_clock)
{
    Course course;
    Problem problem;
    cr_assert(course_load(COURSE_BUILD, &course, &problem), "%s", problem.cause);
    char *starters = string_printf("%s/steps", course.root);
    CheckOptions options = check_options(starters);
    options.compile_seconds = 7;
    Verdict verdict = {0};
    Workshop workshop;
    const Step *data = course_step(&course, "nim/01");
    cr_assert(workshop_open(&workshop, &course, &data->files, &options, &verdict));
    Recipe recipe = {.book_optimisation = "-DNEVER_KEPT",
                     .learner_optimisation = "-O0"};
    list_add(&recipe.sources, "solutions/nim/eval.c");
    list_add(&recipe.sources, "solutions/nim/rules.c");

    Plan plan = plan_make(&workshop, &recipe);
    const Role roles[] = {ROLE_LEARNER, ROLE_STAND_IN, ROLE_USES_TYPE, ROLE_BOOK};
    const int seconds[] = {7, 7, 7, 0};
    cr_expect_eq(plan.count, 4);
    for (int i = 0; i < plan.count && i < 4; i++) {
        cr_expect_eq(plan.roles[i], roles[i]);
        cr_expect_eq(plan.compilers[i].seconds, seconds[i]);
    }
    plan_free(&plan);
    recipe_free(&recipe);
    workshop_close(&workshop);
    verdict_free(&verdict);
    free(starters);
    course_free(&course);
}

Test(advice, each_error_of_gcc_or_clang_gets_its_own_sentence)
{
    static const char *const cases[][2] = {
        {"a.h:5:5: error: unknown type name 'bool'", "<stdbool.h>"},
        {"a.c:1:9: error: 'true' undeclared (first use in this function)",
         "<stdbool.h>"},
        {"a.c:1:9: error: use of undeclared identifier 'uint32_t'", "<stdint.h>"},
        {"a.c:1:1: error: unknown type name 'FILE'", "<stdio.h>"},
        {"a.c:1:9: error: 'True' undeclared; did you mean 'true'?", "lower case"},
        {"a.c:1:9: error: invalid operands to binary == (have 'Card' and 'Card')",
         "cannot compare"},
        {"a.c:1:9: error: passing argument 2 of 'f' from incompatible pointer type",
         "needs no &"},
        {"a.c:1:9: error: incompatible pointer to integer conversion",
         "A number stands"},
        {"a.c:1:9: error: conflicting types for 'bool'", "differs"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_expect(contains(advice_for_compiler(cases[i][0], ""), cases[i][1]), "%s",
                  cases[i][0]);
    }
}

Test(sandbox, sees_the_systems_programs_alone)
{
    cr_expect(sandbox_sees("/usr/bin/env"));
    cr_expect_not(sandbox_sees("/usr/bin/../../etc/passwd"));
    cr_expect_not(sandbox_sees("/opt/gcc/bin/gcc"));
}
