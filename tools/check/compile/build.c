#include "check/compile/build.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check/course/includes.h"
#include "check/explain/compiler/linking.h"
#include "check/run/sandbox.h"
#include "check/run/sandbox_folder.h"
#include "lib/files/file.h"
#include "lib/files/folder.h"
#include "lib/text/strings.h"

/* Even when the learner's file has failed: the next check will want them. Each arrives
   by a rename, so any number of checks can run at once. */
static void keep_book_objects(const Workshop *workshop, const Plan *plan)
{
    char *folder = string_printf("%s/objects", workshop->course->build);
    folder_make(folder, NULL);
    free(folder);
    for (int i = 0; i < plan->count; i++) {
        if (plan->roles[i] == ROLE_BOOK && process_succeeded(&plan->compilers[i])) {
            char *object = plan_output(workshop, i, "o");
            if (rename(object, plan->keep_as.items[i]) != 0) {
                file_copy(object, plan->keep_as.items[i],
                          NULL); /* or the linker will say */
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
    file_read(path, SIZE_MAX, &rule, NULL);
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

/* The book's headers that the learner's files include, however indirectly. */
static Listing read_headers(const Workshop *workshop)
{
    const Course *course = workshop->course;
    Listing headers = {0};
    List paths = {0};
    for (int i = 0; i < workshop->listing.texts.count; i++) {
        includes_in_text(course, workshop->listing.texts.items[i], &paths);
    }
    Includes includes = {.course = course};
    includes_close(&includes, &paths);
    for (int i = 0; i < paths.count; i++) {
        Buffer text = {0};
        file_read_in(course->root, paths.items[i], &text, NULL);
        listing_add(&headers, paths.items[i], buffer_text(&text));
        buffer_free(&text);
    }
    includes_free(&includes);
    list_free(&paths);
    return headers;
}

static bool judge_compiler(const Workshop *workshop, Role role, Process *compiler)
{
    workshop_translate(workshop, &compiler->output);
    const Compilation compilation = {
        .role = role,
        .output = buffer_text(&compiler->output),
        .succeeded = process_succeeded(compiler),
        .was_too_slow = compiler->end == PROCESS_TOO_SLOW,
        .was_too_loud = compiler->end == PROCESS_TOO_LOUD,
        .seconds = compiler->processor_seconds,
        .megabytes = compiler->megabytes,
    };
    Listing headers = compilation.succeeded ? (Listing){0} : read_headers(workshop);
    const bool may_go_on =
        compiling_judge(&compilation, &workshop->listing, &headers, workshop->verdict);
    listing_free(&headers);
    return may_go_on;
}

static bool compile(const Workshop *workshop, const Plan *plan)
{
    const CheckOptions *options = workshop->options;
    if (!sandbox_before_compiling(workshop)) {
        return false;
    }
    for (int i = 0; i < plan->count; i++) {
        if (plan->roles[i] != ROLE_BOOK) {
            sandbox_confine(workshop, &plan->compilers[i]);
        }
    }
    process_run_all(plan->compilers, plan->count, options->jobs, options->cancel);
    keep_book_objects(workshop, plan);
    for (int i = 0; i < plan->count; i++) {
        if (!workshop_ran(workshop, &plan->compilers[i]) ||
            !judge_compiler(workshop, plan->roles[i], &plan->compilers[i]) ||
            (plan->roles[i] == ROLE_LEARNER && !check_includes(workshop, i))) {
            return false;
        }
    }
    return true;
}

static Process linker_of(const Workshop *workshop, const Recipe *recipe,
                         const List *objects, const char *output, const char *ending)
{
    Process linker = plan_compiler(workshop);
    list_addf(&linker.command, "-o%s%s", output, ending);
    /* Backwards, so that of two definitions the linker objects to the learner's. */
    for (int i = objects->count - 1; i >= 0; i--) {
        list_add(&linker.command, objects->items[i]);
    }
    list_add_all(&linker.command, &recipe->link_flags);
    list_add_all(&linker.command, &workshop->course->link_flags);
    sandbox_confine(workshop, &linker);
    return linker;
}

static bool link_objects(const Workshop *workshop, const Recipe *recipe,
                         const Plan *plan, const char *output)
{
    Process linkers[] = {
        linker_of(workshop, recipe, &plan->objects, output, ""),
        linker_of(workshop, recipe, &plan->second_objects, output, SECOND_PROGRAM),
    };
    const int count = recipe->has_second_layout ? 2 : 1;
    process_run_all(linkers, count, workshop->options->jobs, workshop->options->cancel);
    bool linked = true;
    for (int i = 0; linked && i < count; i++) {
        workshop_translate(workshop, &linkers[i].output);
        linked = workshop_ran(workshop, &linkers[i]) &&
                 (process_succeeded(&linkers[i]) ||
                  linking_explain(buffer_text(&linkers[i].output), &workshop->listing,
                                  workshop->verdict));
    }
    process_free(&linkers[0]);
    process_free(&linkers[1]);
    return linked;
}

bool build_objects(const Workshop *workshop, const Recipe *recipe)
{
    Plan plan = plan_make(workshop, recipe);
    const bool built = compile(workshop, &plan);
    plan_free(&plan);
    return built;
}

bool build_program(const Workshop *workshop, const Recipe *recipe, const char *output)
{
    Plan plan = plan_make(workshop, recipe);
    const bool built =
        compile(workshop, &plan) &&
        sandbox_before_linking(workshop, &plan.objects, &plan.second_objects) &&
        link_objects(workshop, recipe, &plan, output);
    plan_free(&plan);
    return built;
}

/* The name of each of the book's objects has the hash of what it was made from. */
bool build_books_program(const Workshop *workshop, const Recipe *recipe,
                         const char *output)
{
    Plan plan = plan_make(workshop, recipe);
    uint64_t hash = hash_list(0, &plan.objects);
    hash =
        hash_list(hash_list(hash, &recipe->link_flags), &workshop->course->link_flags);
    char *kept =
        string_printf("%s/objects/program.%016" PRIx64, workshop->course->build, hash);
    bool built = file_copy(kept, output, NULL);
    if (!built && compile(workshop, &plan) &&
        link_objects(workshop, recipe, &plan, output)) {
        file_copy(output, kept, NULL); /* or it is linked again next time */
        built = true;
    }
    free(kept);
    plan_free(&plan);
    return built;
}
