#include "class/private_tests.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check/files.h"
#include "check/words.h"
#include "class/tree.h"

/* `place` is a path with a slash for its ".c", and another in front. */
static bool has_part(const char *place, const char *first, const char *second)
{
    char *part = string_printf("/%s%s%s/", first, *second != '\0' ? "/" : "", second);
    const bool found = contains(place, part);
    free(part);
    return found;
}

static bool names_in_full(const char *place, const Step *step)
{
    return has_part(place, step->folder, "") || has_part(place, step->id, "") ||
           has_part(place, step->chapter, step->slug);
}

/* A name with no chapter will do if just one assigned step has it. */
static const Step *step_for(const Assignment *assignment, const Course *course,
                            const char *path)
{
    char *place = string_printf("/%.*s/", (int)strlen(path) - 2, path);
    const Step *in_full = NULL;
    const Step *in_short = NULL;
    int short_count = 0;
    for (int i = 0; i < course->step_count; i++) {
        const Step *step = &course->steps[i];
        if (!step->is_all && names_in_full(place, step)) {
            in_full = step;
        } else if (assignment_task(assignment, step->id) != NULL &&
                   has_part(place, file_name(step->folder), "")) {
            in_short = step;
            short_count++;
        }
    }
    free(place);
    return in_full != NULL ? in_full : short_count == 1 ? in_short : NULL;
}

static bool take_file(Assignment *assignment, const Course *course, const char *folder,
                      const char *path, Problem *problem)
{
    const Step *step = step_for(assignment, course, path);
    if (step == NULL) {
        return problem_set(problem,
                           "%s/%s: which step is this for? Name it as in tests/, such "
                           "as %s/%s.c",
                           folder, path, folder, assignment->tasks[0].step.folder);
    }
    Task *task = assignment_task(assignment, step->id);
    if (task == NULL) {
        fprintf(stderr, "Passing over %s: %s is not assigned.\n", path, step->id);
        return true;
    }
    List *tests = &task->private_tests;
    list_addf(tests, "tests/private/%s", path);
    return tree_copy(folder, path, assignment->course.root,
                     tests->items[tests->count - 1], problem);
}

bool private_tests_take(Assignment *assignment, const Course *course,
                        const char *folder, Problem *problem)
{
    if (!file_exists(folder)) {
        return problem_set_errno(problem, "--private-tests: cannot open %s", folder);
    }
    List paths = {0};
    folder_find_files(folder, "", &paths);
    bool ok = true;
    for (int i = 0; ok && i < paths.count; i++) {
        if (ends_with(paths.items[i], ".c") && file_name(paths.items[i])[0] != '.') {
            ok = take_file(assignment, course, folder, paths.items[i], problem);
        }
    }
    list_free(&paths);
    int taken = 0;
    for (int i = 0; i < assignment->task_count; i++) {
        taken += assignment->tasks[i].private_tests.count;
    }
    return ok && (taken > 0 ||
                  problem_set(problem, "%s has no tests for these steps, such as %s.c",
                              folder, assignment->tasks[0].step.folder));
}
