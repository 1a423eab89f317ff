#include "check/build.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check/diagnose.h"
#include "check/files.h"
#include "check/sandbox.h"
#include "check/words.h"

/* Even when the learner's file has failed: the next check will want them. Each arrives
   by a rename, so any number of checks can run at once. */
static void keep_book_objects(const Workshop *workshop, const Plan *plan)
{
    char *folder = string_printf("%s/objects", workshop->course->build);
    folder_make(folder);
    free(folder);
    for (int i = 0; i < plan->count; i++) {
        if (plan->roles[i] == ROLE_BOOK && process_succeeded(&plan->compilers[i])) {
            char *object = plan_output(workshop, i, "o");
            if (rename(object, plan->keep_as.items[i]) != 0) {
                file_copy(object, plan->keep_as.items[i]); /* or the linker will say */
            }
            free(object);
        }
    }
}

/* The compiler has listed what the file included, in the form of a rule for Make. */
static bool check_includes(const Workshop *workshop, int index)
{
    char *path = plan_output(workshop, index, "d");
    Buffer rule = {0};
    file_read(path, SIZE_MAX, &rule);
    replace_all(&rule, "\n", " ");
    const char *own = strstr(buffer_text(&rule), ".c ");
    const bool includes_c_file = own != NULL && contains(own + 1, ".c ");
    buffer_free(&rule);
    free(path);
    return !includes_c_file ||
           verdict_stop(
               workshop->verdict, OUTCOME_NOT_BUILT,
               "Your file includes a .c file. Include its header, the .h file, "
               "instead:\nthe linker brings in the other steps' code.");
}

static bool compile(const Workshop *workshop, const Plan *plan)
{
    const CheckOptions *options = workshop->options;
    for (int i = 0; i < plan->count; i++) {
        if (plan->roles[i] != ROLE_BOOK) {
            sandbox_confine(workshop, &plan->compilers[i]);
        }
    }
    process_run_all(plan->compilers, plan->count, options->jobs, options->cancel);
    keep_book_objects(workshop, plan);
    for (int i = 0; i < plan->count; i++) {
        if (!diagnose_compile(workshop, plan->roles[i], &plan->compilers[i]) ||
            (plan->roles[i] == ROLE_LEARNER && !check_includes(workshop, i))) {
            return false;
        }
    }
    return true;
}

static bool link_objects(const Workshop *workshop, const Recipe *recipe,
                         const List *objects, const char *output)
{
    Process linker = plan_compiler(workshop);
    list_addf(&linker.command, "-o%s", output);
    /* Backwards, so that of two definitions the linker objects to the learner's. */
    for (int i = objects->count - 1; i >= 0; i--) {
        list_add(&linker.command, objects->items[i]);
    }
    list_add_all(&linker.command, &recipe->link_flags);
    list_add_all(&linker.command, &workshop->course->link_flags);
    sandbox_confine(workshop, &linker);
    process_run_all(&linker, 1, 1, workshop->options->cancel);
    const bool linked = diagnose_link(workshop, &linker);
    process_free(&linker);
    return linked;
}

bool build_program(const Workshop *workshop, const Recipe *recipe, const char *output)
{
    Plan plan = plan_make(workshop, recipe);
    const bool built = sandbox_before_compiling(workshop) && compile(workshop, &plan) &&
                       sandbox_before_linking(workshop, &plan.objects) &&
                       link_objects(workshop, recipe, &plan.objects, output);
    plan_free(&plan);
    return built;
}
