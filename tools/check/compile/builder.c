#include "check/compile/builder.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "check/explain/compiler/building.h"
#include "check/run/build_run.h"
#include "check/run/sandbox.h"
#include "check/run/sandbox_folder.h"
#include "common/memory.h"
#include "lib/files/file.h"
#include "lib/files/folder.h"
#include "lib/files/path.h"
#include "lib/text/strings.h"

static bool put_script(const char *folder, const char *name, char *text,
                       Problem *problem)
{
    char *path = path_join(folder, name);
    const bool ok = file_write(path, text, strlen(text), problem) &&
                    (chmod(path, 0755) == 0 || problem_set_errno(problem, "%s", path));
    free(path);
    free(text);
    return ok;
}

static bool put_tools(const Course *course, const BuildPlan *plan, Problem *problem)
{
    static const char *const names[] = {"bin/cc", "bin/gcc", "bin/clang"};
    char *temporary = path_join(plan->folder, SANDBOX_TEMPORARY);
    bool ok = folder_make(temporary, problem) &&
              put_script(plan->folder, "build.sh",
                         build_script_for_program(course, plan), problem);
    for (size_t i = 0; ok && i < sizeof names / sizeof *names; i++) {
        ok = put_script(plan->folder, names[i], build_script_for_compiler(course, plan),
                        problem);
    }
    free(temporary);
    return ok && (!contains(plan->flags, COUNTING_STEPS) ||
                  file_copy_in(course->root, "tests/support/project/counter.c",
                               plan->folder, "counter.c", problem));
}

static bool prepare(const Workshop *workshop, const BuildPlan *plan)
{
    Problem problem;
    return (put_tools(workshop->course, plan, &problem) ||
            verdict_stop(workshop->verdict, OUTCOME_FAULT, "The checker %s.",
                         problem.cause)) &&
           sandbox_before_building(workshop, plan->folder);
}

static char *find_program(const BuildPlan *plan)
{
    List paths = build_script_outputs(plan);
    char *found = NULL;
    for (int i = 0; found == NULL && i < paths.count; i++) {
        struct stat status;
        if (lstat(paths.items[i], &status) == 0 && S_ISREG(status.st_mode) &&
            (status.st_mode & S_IXUSR) != 0) {
            found = memory_string(paths.items[i]);
        }
    }
    list_free(&paths);
    return found;
}

/* Call this before the build, which may change its own files. */
static Listing list_build_file(const Workshop *workshop, const BuildPlan *plan)
{
    Listing listing = {0};
    if (plan->build_file != NULL) {
        char *path = path_join(plan->program->folder, plan->build_file);
        char *shown = path_join(workshop->shown_work, path);
        char *copy = string_printf("%s/work/%s", plan->folder, path);
        Buffer text = {0};
        file_read(copy, SOURCE_LIMIT, &text, NULL);
        listing_add(&listing, shown, buffer_text(&text));
        buffer_free(&text);
        free(copy);
        free(shown);
        free(path);
    }
    return listing;
}

/* Returns the program's path, or NULL. */
static char *judge(const Workshop *workshop, const BuildPlan *plan,
                   const Listing *build_file, BuildRun *run)
{
    if (!workshop_ran(workshop, &run->process)) {
        return NULL;
    }
    char *program = find_program(plan);
    workshop_translate(workshop, &run->process.output);
    const Building building = {
        .program = plan->program,
        .build_file = build_file,
        .output = buffer_text(&run->process.output),
        .end = run->end,
        .made_program = program != NULL,
        .seconds = workshop->options->compile_seconds,
    };
    if (!building_judge(&building, &workshop->listing, workshop->verdict)) {
        free(program);
        program = NULL;
    }
    return program;
}

char *builder_make(const Workshop *workshop, const BuildPlan *plan)
{
    if (!prepare(workshop, plan)) {
        return NULL;
    }
    Listing build_file = list_build_file(workshop, plan);
    BuildRun run = build_run(workshop, plan->folder);
    char *program = judge(workshop, plan, &build_file, &run);
    process_free(&run.process);
    listing_free(&build_file);
    return program;
}
