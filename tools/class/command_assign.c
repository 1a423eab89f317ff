/* tutor assign */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "check/files.h"
#include "check/words.h"
#include "class/commands.h"
#include "class/gather.h"
#include "class/handout.h"
#include "class/pack.h"
#include "class/private_tests.h"
#include "class/tree.h"
#include "common/escape.h"
#include "common/memory.h"
#include "common/utf8.h"
#include "tutor/session.h"

typedef struct {
    Words steps;
    Words points;
    const char *out;
    const char *title;
    const char *private_tests;
} Settings;

static bool choose_steps(Assignment *assignment, const Course *course,
                         const Words *names, Problem *problem)
{
    Selection selection = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < names->count; i++) {
        ok = selection_add_named(&selection, course, names->items[i], problem);
    }
    selection_sort(&selection);
    for (int i = 0; ok && i < selection.count; i++) {
        const Step *step = selection.steps[i];
        assignment_add(assignment, step);
        ok = !step->is_all ||
             problem_set(problem, "%s has no points; for the whole chapter, assign %s",
                         step->id, step->chapter);
    }
    selection_free(&selection);
    return ok;
}

/* `setting` is "nim/02=10"; the steps may be any that a name stands for. */
static bool set_points(Assignment *assignment, const Course *course,
                       const char *setting, Problem *problem)
{
    const char *equals = strrchr(setting, '=');
    char *end = NULL;
    const long points = equals != NULL ? strtol(equals + 1, &end, 10) : -1;
    if (points < 0 || points > MOST_POINTS || end == equals + 1 || *end != '\0') {
        return problem_set(
            problem,
            "--points: expected a step and a whole number up to %d, such "
            "as nim/02=10, but got \"%s\"",
            MOST_POINTS, setting);
    }
    char *name = memory_slice(setting, (size_t)(equals - setting));
    Selection selection = {0};
    const bool known = selection_add_named(&selection, course, name, problem);
    bool found = false;
    for (int i = 0; i < selection.count; i++) {
        Task *task = assignment_task(assignment, selection.steps[i]->id);
        if (task != NULL) {
            task->step.points = (int)points;
            found = true;
        }
    }
    if (known && !found) {
        problem_set(problem, "--points: %s is not assigned", name);
    }
    selection_free(&selection);
    free(name);
    return found;
}

static bool write_grader(const Assignment *assignment, const Course *course,
                         Problem *problem)
{
    const char *root = assignment->course.root;
    List paths = {0};
    for (int i = 0; i < assignment->task_count; i++) {
        const Task *task = &assignment->tasks[i];
        List private_tests = {0};
        for (int j = 0; j < task->private_tests.count; j++) {
            list_addf(&private_tests, "%s/%s", root, task->private_tests.items[j]);
        }
        gather_step(course, &task->step, &private_tests, &paths);
        list_free(&private_tests);
    }
    gather_tools(course, true, &paths);
    const bool ok = tree_copy_all(course->root, &paths, root, problem) &&
                    handout_write_project(course, root, problem);
    list_free(&paths);
    return ok;
}

/* Shows that grader/ is whole and the tests are fair, and finds those that are free. */
static bool try_task(const Marker *marker, Task *task, Problem *problem)
{
    if (!marker_is_sound(marker, task, problem)) {
        return false;
    }
    Mark starter = marker_mark_starter(marker, task);
    list_add_all(&task->free_tests, &starter.passed);
    const bool ok = (starter.kind == MARK_TESTED && starter.failed.count > 0) ||
                    problem_set(problem, "the starter of %s should build, and fail\n%s",
                                task->step.id, buffer_text(&starter.report));
    if (ok) {
        fprintf(stderr, "  %-13s %d points, %d tests\n", task->step.id,
                task->step.points, starter.passed.count + starter.failed.count);
    }
    mark_free(&starter);
    return ok;
}

static bool write_zips(const Course *course, const char *folder, Problem *problem)
{
    char *templates = string_printf("%s/tools/class/templates", course->root);
    List scripts = list_split("setup.sh run_autograder", ' ');
    List autograder = list_split("setup.sh run_autograder assignment.json", ' ');
    List handout = {0};
    folder_find_files(folder, "grader", &autograder);
    folder_find_files(folder, "handout", &handout);
    const bool ok = tree_copy_all(templates, &scripts, folder, problem) &&
                    pack_zip(folder, &autograder, "gradescope.zip", problem) &&
                    pack_zip(folder, &handout, "handout.zip", problem);
    for (int i = 0; i < scripts.count; i++) {
        tree_remove(folder, scripts.items[i]);
    }
    list_free(&handout);
    list_free(&autograder);
    list_free(&scripts);
    free(templates);
    return ok;
}

static bool write_all(Assignment *assignment, const Course *course, const char *folder,
                      Buffer *remarks, Problem *problem)
{
    fprintf(stderr, "Trying each step with the book's answer and with the starter.\n");
    Marker marker;
    bool ok = marker_open(&marker, &assignment->course, check_options(NULL), problem) &&
              write_grader(assignment, course, problem);
    for (int i = 0; ok && i < assignment->task_count; i++) {
        ok = try_task(&marker, &assignment->tasks[i], problem);
    }
    char *handout = string_printf("%s/handout", folder);
    if (ok) {
        fprintf(stderr, "Writing the handout and its lessons.\n");
    }
    ok = ok && handout_write(assignment, course, &marker, handout, remarks, problem) &&
         assignment_save(assignment, folder, problem) &&
         write_zips(course, folder, problem);
    free(handout);
    marker_close(&marker);
    return ok;
}

static void summarise(const Assignment *assignment, const char *out,
                      const char *remarks)
{
    Buffer word = {0};
    escape_shell(&word, out);
    printf("%s: %d step%s, %d points.\n%s\n"
           "  Give the students       %s/handout.zip (or handout/)\n"
           "  Keep the rest           it holds the answers\n"
           "  For Gradescope, upload  %s/gradescope.zip\n"
           "  To grade                ./tutor grade %s SUBMISSIONS --out OUT\n",
           assignment->title, assignment->task_count, plural(assignment->task_count),
           assignment_points(assignment), remarks, out, out, buffer_text(&word));
    buffer_free(&word);
}

static bool assign_in(const char *folder, const Settings *settings, Problem *problem)
{
    const char *title = settings->title != NULL ? settings->title : file_name(folder);
    if (strpbrk(title, "\t\r\n") != NULL ||
        utf8_valid_length(title, strlen(title)) != strlen(title)) {
        return problem_set(problem, "--title must be one line of UTF-8");
    }
    Course course = {0};
    Assignment assignment = {0};
    Buffer remarks = {0};
    bool ok =
        session_load_course(&course, problem) &&
        (course.assignment == NULL ||
         problem_set(problem, "this is a handout; assigning takes the whole course")) &&
        assignment_new(&assignment, folder, title, problem) &&
        choose_steps(&assignment, &course, &settings->steps, problem);
    for (size_t i = 0; ok && i < settings->points.count; i++) {
        ok = set_points(&assignment, &course, settings->points.items[i], problem);
    }
    ok = ok &&
         (settings->private_tests == NULL ||
          private_tests_take(&assignment, &course, settings->private_tests, problem)) &&
         write_all(&assignment, &course, folder, &remarks, problem);
    if (ok) {
        summarise(&assignment, settings->out, buffer_text(&remarks));
    }
    buffer_free(&remarks);
    assignment_free(&assignment);
    course_free(&course);
    return ok;
}

/* The folder was empty, so all that is in it is ours. */
static void undo(const char *folder, bool existed)
{
    List names = folder_list(folder);
    for (int i = 0; i < names.count; i++) {
        tree_remove(folder, names.items[i]);
    }
    list_free(&names);
    if (!existed) {
        rmdir(folder);
    }
}

static bool assign(const Settings *settings, Problem *problem)
{
    const char *out = settings->out;
    const bool existed = file_exists(out);
    List names = folder_list(out);
    const bool is_empty = names.count == 0;
    list_free(&names);
    if (!is_empty) {
        return problem_set(problem, "%s is not empty, and nothing in it was touched",
                           out);
    }
    char *inside = string_printf("%s/.", out); /* which a plain file does not have */
    char *folder = folder_make(out) && access(inside, R_OK | W_OK) == 0
                       ? realpath(out, NULL)
                       : NULL;
    bool ok = folder != NULL || problem_set_errno(problem, "cannot write in %s", out);
    if (ok && !(assign_in(folder, settings, problem) && !interrupt_pending())) {
        undo(folder, existed);
        ok = false;
    }
    free(folder);
    free(inside);
    return ok;
}

int command_assign(int argc, char **argv)
{
    Settings settings = {0};
    const Option options[] = {
        {.name = "STEP",
         .help = "a step, a range such as nim/02..nim/05, or a chapter",
         .required = true,
         .words = &settings.steps},
        {.name = "--out",
         .value = "DIR",
         .help = "a new or empty folder for the assignment",
         .required = true,
         .text = &settings.out},
        {.name = "--title",
         .value = "TEXT",
         .help = "as in your gradebook; the default is the folder's name",
         .text = &settings.title},
        {.name = "--points",
         .value = "STEP=N",
         .help = "change what steps are worth; may be repeated",
         .words = &settings.points},
        {.name = "--private-tests",
         .value = "DIR",
         .help = "more tests, in the shape of tests/, that only the grader has",
         .text = &settings.private_tests},
        {0},
    };
    const Command command = {
        .name = "tutor assign",
        .summary = "Make a handout for students, and all that is needed to grade it.",
        .options = options,
        .examples = "tutor assign old-maid --out ../week5\n"
                    "tutor assign nim/02..nim/05 --points nim/05=20 --out ../week2\n",
    };
    int status = 0;
    if (!options_read(&command, argc, argv, &status)) {
        return status;
    }
    interrupt_catch();
    Problem problem;
    const bool ok = assign(&settings, &problem);
    words_free(&settings.steps);
    words_free(&settings.points);
    interrupt_obey();
    return ok ? 0 : session_fail(&problem);
}
