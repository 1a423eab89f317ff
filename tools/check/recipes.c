#include "check/recipes.h"

#include "check/compile/dialect.h"
#include "check/run/testing.h"

/* The learner's code is not optimised, so that every report names the right line. */
Recipe recipe_for_tests(const Course *course, const Step *step)
{
    Recipe recipe = {.sources = testing_sources(course, step),
                     .book_optimisation = "-O1",
                     .learner_optimisation = "-O0"};
    if (dialect_of(course)->is_slow_to_optimise) {
        /* A report needs only the book's lines, and not where its variables are. */
        recipe.book_optimisation = "-O1 -g1";
        list_add_all(&recipe.drivers, &step->tests);
    }
    list_add(&recipe.compile_flags, "-g");
    list_add_all(&recipe.compile_flags, &course->sanitizer_flags);
    list_add_all(&recipe.compile_flags, &course->criterion_compile_flags);
    if (course->sanitizer_flags.count > 0) {
        list_add(&recipe.compile_flags, "-DSTEP_SANITIZED");
    }
    if (course->finds_leaks) {
        list_add(&recipe.compile_flags, "-DSTEP_FINDS_LEAKS");
    }
    list_add_all(&recipe.link_flags, &course->sanitizer_flags);
    list_add_all(&recipe.link_flags, &course->criterion_link_flags);
    testing_add_link_flags(course, &recipe.sources, &recipe.link_flags);
    return recipe;
}

Recipe recipe_for_stage(const Course *course, const Step *step)
{
    Recipe recipe = {.sources = testing_sources(course, step),
                     .book_optimisation = "-O1",
                     .learner_optimisation = "-O1"};
    list_add_all(&recipe.compile_flags, &course->criterion_compile_flags);
    list_add_all(&recipe.link_flags, &course->criterion_link_flags);
    return recipe;
}

Recipe recipe_for_sandbox_init(void)
{
    Recipe recipe = {.book_optimisation = "-O1", .learner_optimisation = "-O1"};
    list_add(&recipe.sources, SANDBOX_INIT);
    return recipe;
}

Recipe recipe_for_program(const Chapter *chapter)
{
    Recipe recipe = {.book_optimisation = "-O2", .learner_optimisation = "-O2"};
    list_add_all(&recipe.sources, &chapter->sources);
    list_add_all(&recipe.compile_flags, &chapter->compile_flags);
    /* The files have passed. An optimiser has new doubts, such as whether an output
       parameter is always set, and those must not refuse them now. */
    list_add(&recipe.compile_flags, "-w");
    list_add_all(&recipe.link_flags, &chapter->link_flags);
    return recipe;
}
