#include "check/check.h"

#include <stdlib.h>

#include "check/borrowing.h"
#include "check/build.h"
#include "check/diagnose.h"
#include "check/record.h"
#include "check/testing.h"
#include "check/workshop.h"

CheckOptions check_options(const char *work)
{
    return (CheckOptions){
        .work = work, .test_seconds = 5, .compile_seconds = 30, .step_seconds = 60};
}

/* The learner's code is not optimised, so that every report names the right line. */
static Recipe sanitized_recipe(const Course *course)
{
    Recipe recipe = {.book_optimisation = "-O1", .learner_optimisation = "-O0"};
    list_add(&recipe.compile_flags, "-g");
    list_add_all(&recipe.compile_flags, &course->sanitizer_flags);
    list_add_all(&recipe.link_flags, &course->sanitizer_flags);
    return recipe;
}

static Recipe test_recipe(const Course *course, const Step *step)
{
    Recipe recipe = sanitized_recipe(course);
    recipe.sources = testing_sources(step);
    list_add_all(&recipe.compile_flags, &course->criterion_compile_flags);
    list_add_all(&recipe.link_flags, &course->criterion_link_flags);
    if (course->sanitizer_flags.count > 0) {
        list_add(&recipe.compile_flags, "-DSTEP_SANITIZED");
    }
    if (course->finds_leaks) {
        list_add(&recipe.compile_flags, "-DSTEP_FINDS_LEAKS");
    }
    return recipe;
}

static void note_what_is_unchecked(const Course *course, Verdict *verdict)
{
    if (course->sanitizer_flags.count == 0) {
        buffer_add(&verdict->notes, "The sanitizers do not work here, so mistakes with "
                                    "memory went unchecked.\n");
    } else if (!course->finds_leaks) {
        buffer_add(&verdict->notes, "Leaks cannot be checked on this machine.\n");
    }
}

Verdict check_step(const Course *course, const Step *step, const CheckOptions *options)
{
    Verdict verdict = {.outcome = OUTCOME_FAILED};
    testing_expect(course, step, &verdict);
    if (course->criterion_link_flags.count == 0) {
        verdict_stop(&verdict, OUTCOME_FAULT,
                     "Criterion, which runs the tests, is not installed.\n"
                     "Run tools/setup course, and then cmake -B build.");
        return verdict;
    }
    StepFiles files = borrowing_files(step);
    Workshop workshop;
    if (workshop_open(&workshop, course, &files, options, &verdict)) {
        Recipe recipe = test_recipe(course, step);
        char *program = string_printf("%s/tests", workshop.folder);
        if (build_program(&workshop, &recipe, program)) {
            verdict.was_built = true;
            note_what_is_unchecked(course, &verdict);
            testing_run(&workshop, program);
        }
        free(program);
        recipe_free(&recipe);
    }
    if (verdict.outcome != OUTCOME_FAULT && verdict.outcome != OUTCOME_CANCELLED &&
        !options->leaves_no_record) {
        record_write(course, step, &workshop.snapshot,
                     verdict.outcome == OUTCOME_PASSED);
    }
    workshop_close(&workshop);
    step_files_free(&files);
    borrowing_explain(course, step, options, &verdict);
    return verdict;
}

static void run_attached(const Workshop *workshop, const char *program,
                         const List *prefix, int *status)
{
    const bool has_prefix = prefix != NULL && prefix->count > 0;
    Process process = {0};
    list_add_all(&process.command, has_prefix ? prefix : &workshop->course->launcher);
    list_add(&process.command, program);
    testing_add_environment(workshop, !has_prefix, &process.environment);
    process_run_attached(&process);
    if (diagnose_start(&process, workshop->verdict)) {
        *status = process.end == PROCESS_KILLED ? 128 + process.status : process.status;
    }
    process_free(&process);
}

Verdict check_try(const Course *course, const Step *step, const CheckOptions *options,
                  const char *main_file, const List *prefix, int *status)
{
    Verdict verdict = {.outcome = OUTCOME_PASSED};
    StepFiles files = borrowing_files(step);
    Workshop workshop;
    if (workshop_open(&workshop, course, &files, options, &verdict)) {
        /* The same flags as for the tests, so that the book's objects serve both. */
        Recipe recipe = test_recipe(course, step);
        list_free(&recipe.sources);
        list_free(&recipe.link_flags);
        list_add_all(&recipe.link_flags, &course->sanitizer_flags);
        if (prefix != NULL && prefix->count > 0) {
            recipe.book_optimisation = "-O0"; /* a debugger should see every variable */
        }
        if (main_file != NULL) {
            list_add(&recipe.sources, main_file);
        } else {
            list_addf(&recipe.sources, "chapters/%s/try.c", step->folder);
        }
        list_add_all(&recipe.sources, &step->sources);
        char *program = string_printf("%s/try", workshop.folder);
        if (build_program(&workshop, &recipe, program)) {
            run_attached(&workshop, program, prefix, status);
        }
        free(program);
        recipe_free(&recipe);
    }
    workshop_close(&workshop);
    step_files_free(&files);
    return verdict;
}

Verdict check_build_program(const Course *course, const Chapter *chapter,
                            const StepFiles *files, const CheckOptions *options,
                            const char *output)
{
    Verdict verdict = {.outcome = OUTCOME_PASSED};
    if (chapter->missing.count > 0) {
        verdict_stop(&verdict, OUTCOME_FAULT,
                     "%s needs %s, which is not installed.\n"
                     "Run tools/setup programs, and then cmake -B build.",
                     chapter->program, chapter->missing.items[0]);
        return verdict;
    }
    Workshop workshop;
    if (workshop_open(&workshop, course, files, options, &verdict)) {
        Recipe recipe = {.book_optimisation = "-O2", .learner_optimisation = "-O2"};
        list_add_all(&recipe.sources, &chapter->sources);
        list_add_all(&recipe.compile_flags, &chapter->compile_flags);
        /* The files have passed. An optimiser has new doubts, such as whether an output
           parameter is always set, and those must not refuse them now. */
        list_add(&recipe.compile_flags, "-w");
        list_add_all(&recipe.link_flags, &chapter->link_flags);
        build_program(&workshop, &recipe, output);
        recipe_free(&recipe);
    }
    workshop_close(&workshop);
    return verdict;
}
