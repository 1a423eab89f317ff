#include "class/assign/handout.h"

#include <stdlib.h>
#include <string.h>

#include "check/recordings.h"
#include "class/assign/gather.h"
#include "class/assign/handout_game.h"
#include "class/assign/handout_lessons.h"
#include "class/assign/handout_records.h"
#include "class/assign/opaque_layout.h"
#include "lib/files/file.h"
#include "lib/files/folder.h"
#include "lib/files/path.h"
#include "lib/text/strings.h"
#include "tutor/selection.h"

typedef struct {
    const Assignment *assignment;
    const Course *course;
    const Marker *marker;
    const char *folder;
    List paths;     /* all that the steps and the tools need */
    Buffer records; /* for assignment.tsv */
} Handout;

static bool is_assigned(const Handout *handout, const Step *step)
{
    return step != NULL && assignment_task(handout->assignment, step->id) != NULL;
}

static bool is_later(const Handout *handout, const Step *step)
{
    return step != NULL &&
           assignment_precedes(handout->assignment, handout->course, step);
}

/* The other steps whose files this one is built with, in the order of the book. */
static Selection steps_linked(const Course *course, const Step *step, const List *paths)
{
    Selection owners = {0};
    for (int i = 0; i < paths->count; i++) {
        const Step *owner = gather_owner(course, paths->items[i]);
        if (owner != NULL && owner != step) {
            selection_add(&owners, owner);
        }
    }
    selection_sort(&owners);
    return owners;
}

static void plan_borrowing(Handout *handout, const Step *step, const List *paths)
{
    Selection linked = steps_linked(handout->course, step, paths);
    for (int i = 0; i < linked.count; i++) {
        const Step *other = linked.steps[i];
        if (is_assigned(handout, other)) {
            record_files(&handout->records, "borrow", &other->files);
            if (gather_reaches(handout->course, step, other)) {
                buffer_printf(&handout->records, "needs\t%s\n", other->id);
            }
        }
    }
    selection_free(&linked);
}

static void plan_part(Handout *handout, const Step *step, int points)
{
    record_exercise(&handout->records, step, points);
    List paths = {0};
    gather_step(handout->course, step, &(List){0}, &paths);
    plan_borrowing(handout, step, &paths);
    for (int i = 0; i < paths.count; i++) {
        list_add_once(&handout->paths, paths.items[i]);
    }
    list_free(&paths);
}

/* The stages before the assigned ones have no points. The tutor shows whole points, so
   the others' are rounded. */
static void plan_project(Handout *handout, const Task *task)
{
    Step project = *course_step(handout->course, task->step.id);
    project.tests = (List){0};
    int worth = 0;
    int next = 0;
    for (int number = 1; next < task->stage_count; number++) {
        const Step *stage = course_stage(handout->course, &project, number);
        const int points_before = (worth + 50) / 100;
        if (task->stages[next].step.stage == number) {
            worth += task_part_worth(task, next++);
        }
        plan_part(handout, stage, (worth + 50) / 100 - points_before);
        list_add_all(&project.tests, &stage->tests);
        project.program.built_by = stage->program.built_by;
    }
    record_exercise(&handout->records, &project, task->step.points);
    list_free(&project.tests);
}

static void plan_chapter(Handout *handout, Edition *edition, const char *id)
{
    const Chapter *chapter = course_chapter(handout->course, id);
    buffer_printf(&handout->records, "chapter\t%s\t%s\t%s\n", chapter->id,
                  chapter->folder, chapter->title);
    handout_plan_game(edition, chapter, &handout->records, &handout->paths);
}

static void plan_task(Handout *handout, const Task *task)
{
    const Step *step = course_step(handout->course, task->step.id);
    if (step->kind == KIND_PROJECT) {
        plan_project(handout, task);
    } else {
        plan_part(handout, step, task->step.points);
    }
}

/* What the book's answer prints stands in for the answer itself. */
static bool write_recordings(const Handout *handout, const Selection *exercises,
                             Problem *problem)
{
    bool ok = true;
    for (int i = 0; ok && i < exercises->count; i++) {
        const Step *step = exercises->steps[i];
        ok = step->program.name == NULL || step->kind == KIND_PROJECT ||
             recordings_write(handout->course, step, &handout->marker->options,
                              handout->folder, problem);
    }
    return ok;
}

static bool write_opaque_layout(const Handout *handout, const char *path,
                                Problem *problem)
{
    Buffer type = {0};
    Buffer contracts = {0};
    Buffer opaque = {0};
    bool ok = file_read_in(handout->course->root, path, &type, problem);
    for (int i = 0; ok && i < handout->paths.count; i++) {
        const char *other = handout->paths.items[i];
        if (ends_with(other, ".h") && gather_owner(handout->course, other) == NULL &&
            starts_with(other, "solutions/")) {
            ok = file_read_in(handout->course->root, other, &contracts, problem);
        }
    }
    opaque_layout_add(&opaque, buffer_text(&type), buffer_text(&contracts));
    ok = ok && file_write_in(handout->folder, path, &opaque, problem);
    buffer_free(&opaque);
    buffer_free(&contracts);
    buffer_free(&type);
    return ok;
}

static bool write_starter_instead(const Handout *handout, const char *path,
                                  const Step *owner, Problem *problem)
{
    const int index = list_find(&owner->files.names, path + strlen("solutions/"));
    char *starter = string_printf("steps/%s", owner->files.paths.items[index]);
    const bool ok =
        file_copy_in(handout->course->root, starter, handout->folder, path, problem);
    free(starter);
    return ok;
}

static bool write_file(Handout *handout, const char *path, Problem *problem)
{
    const Step *owner = gather_owner(handout->course, path);
    const bool is_layout = !starts_with(path, "solutions/");
    if (!is_assigned(handout, owner) && !is_later(handout, owner)) {
        return file_copy_in(handout->course->root, path, handout->folder, path,
                            problem);
    }
    if (is_layout) {
        return !ends_with(path, ".h") || write_opaque_layout(handout, path, problem);
    }
    const bool may_be_embedded = owner->kind == KIND_STEP && !file_is_c(path);
    if (!is_assigned(handout, owner) || may_be_embedded) {
        return write_starter_instead(handout, path, owner, problem);
    }
    buffer_printf(&handout->records, "withheld\t%s\n", path);
    return true;
}

bool handout_write_project(const Course *course, const char *folder, Problem *problem)
{
    Buffer text = {0};
    if (!file_read_in(course->root, "tools/class/templates/project.cmake", &text,
                      problem)) {
        return false;
    }
    replace_all(&text, "@VERSION@", course->version);
    return file_write_in(folder, "CMakeLists.txt", &text, problem);
}

bool handout_write(Edition *edition, const Marker *marker, Problem *problem)
{
    const Assignment *assignment = edition->assignment;
    const Course *course = edition->course;
    const char *folder = edition->folder;
    Handout handout = {
        .assignment = assignment, .course = course, .marker = marker, .folder = folder};
    buffer_printf(&handout.records, "assignment\t%s\n", assignment->title);
    record_each(&handout.records, "stand-in", &course->stand_ins);
    for (int i = 0; i < assignment->task_count; i++) {
        const Task *task = &assignment->tasks[i];
        if (i == 0 || strcmp(task->step.chapter, task[-1].step.chapter) != 0) {
            plan_chapter(&handout, edition, task->step.chapter);
        }
        plan_task(&handout, task);
    }
    gather_tools(course, false, &handout.paths);

    bool ok = !interrupt_pending() || problem_set(problem, "interrupted");
    for (int i = 0; ok && i < handout.paths.count; i++) {
        ok = write_file(&handout, handout.paths.items[i], problem);
    }
    ok = ok && write_recordings(&handout, &edition->exercises, problem) &&
         file_write_in(folder, "chapters/assignment.tsv", &handout.records, problem) &&
         handout_write_project(course, folder, problem) &&
         handout_write_lessons(edition, problem);
    buffer_free(&handout.records);
    list_free(&handout.paths);
    return ok;
}
