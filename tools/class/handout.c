#include "class/handout.h"

#include <stdlib.h>
#include <string.h>

#include "check/files.h"
#include "check/words.h"
#include "class/gather.h"
#include "class/handout_lessons.h"
#include "class/stand_in.h"
#include "class/tree.h"
#include "tutor/selection.h"

typedef struct {
    const Assignment *assignment;
    const Course *course;
    const Marker *marker;
    const char *folder;
    Buffer *remarks;
    List paths;       /* all that the steps and the tools need */
    Selection needed; /* later steps whose starters will not do */
    Buffer records;   /* for assignment.tsv */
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

static bool lay_out(const Handout *handout, const Step *step, bool as_starter,
                    const char *work)
{
    const StepFiles *files = &step->files;
    char *root = string_printf("%s/%s", handout->course->root,
                               as_starter ? "steps" : "solutions");
    Problem unwritten;
    bool ok = true;
    for (int i = 0; ok && i < files->paths.count; i++) {
        const char *from = as_starter ? files->paths.items[i] : files->names.items[i];
        ok = tree_copy(root, from, work, files->paths.items[i], &unwritten);
    }
    free(root);
    return ok;
}

/* Whether the book's answer passes with the starters in place of these steps. */
static bool stands_without(const Handout *handout, const Step *step,
                           const Selection *others)
{
    char *work = folder_make_private(handout->marker->scratch);
    Step trial = *step;
    bool ok = work != NULL && lay_out(handout, step, false, work);
    for (int i = 0; ok && i < others->count; i++) {
        const Step *other = others->steps[i];
        list_add_all(&trial.borrowed.names, &other->files.names);
        list_add_all(&trial.borrowed.paths, &other->files.paths);
        ok = lay_out(handout, other, true, work);
    }
    if (ok) {
        CheckOptions options = handout->marker->options;
        options.work = work;
        options.every_test = false;
        Verdict verdict = check_step(handout->marker->course, &trial, &options);
        ok = verdict.outcome == OUTCOME_PASSED;
        verdict_free(&verdict);
    }
    step_files_free(&trial.borrowed);
    free(work);
    return ok;
}

/* Given code may call what a later step writes. Do this step's tests ever get there?
   We find out by trying: first without all of them, which usually settles it. */
static Selection spare_steps(const Handout *handout, const Step *step,
                             const Selection *linked)
{
    Selection later = {0};
    for (int i = 0; i < linked->count; i++) {
        if (linked->steps[i] > step) {
            selection_add(&later, linked->steps[i]);
        }
    }
    if (later.count == 0 || stands_without(handout, step, &later)) {
        return later;
    }
    Selection spare = {0};
    for (int i = 0; later.count > 1 && i < later.count; i++) {
        selection_add(&spare, later.steps[i]);
        if (!stands_without(handout, step, &spare)) {
            spare.count--;
        }
    }
    selection_free(&later);
    return spare;
}

static void record_each(Buffer *records, const char *kind, const List *values)
{
    for (int i = 0; i < values->count; i++) {
        buffer_printf(records, "%s\t%s\n", kind, values->items[i]);
    }
}

static void record_files(Buffer *records, const char *kind, const StepFiles *files)
{
    for (int i = 0; i < files->names.count; i++) {
        buffer_printf(records, "%s\t%s\t%s\n", kind, files->names.items[i],
                      files->paths.items[i]);
    }
}

static void plan_borrowing(Handout *handout, const Step *step, const List *paths)
{
    Selection linked = steps_linked(handout->course, step, paths);
    Selection spare = spare_steps(handout, step, &linked);
    for (int i = 0; i < linked.count; i++) {
        const Step *other = linked.steps[i];
        const bool matters = other < step ? gather_reaches(handout->course, step, other)
                                          : !selection_has(&spare, other);
        if (is_assigned(handout, other)) {
            record_files(&handout->records, "borrow", &other->files);
            if (matters) {
                buffer_printf(&handout->records, "needs\t%s\n", other->id);
            }
            if (matters && other > step) {
                buffer_printf(handout->remarks,
                              "Students must do %s before they can check %s.\n",
                              other->id, step->id);
            }
        } else if (matters && is_later(handout, other)) {
            selection_add(&handout->needed, other);
        }
    }
    selection_free(&spare);
    selection_free(&linked);
}

static void plan_task(Handout *handout, const Task *task, bool opens_chapter)
{
    const Step *step = course_step(handout->course, task->step.id);
    Buffer *records = &handout->records;
    if (opens_chapter) {
        const Chapter *chapter = course_chapter(handout->course, step->chapter);
        buffer_printf(records, "chapter\t%s\t%s\t%s\n", chapter->id, chapter->folder,
                      chapter->title);
    }
    buffer_printf(records, "step\t%s\t%s\t%s\t%d\t%s\n", step->id, step->slug,
                  step->folder, task->step.points, step->title);
    record_files(records, "file", &step->files);
    record_each(records, "source", &step->sources);
    record_each(records, "test", &step->tests);

    List paths = {0};
    gather_step(handout->course, step, &(List){0}, &paths);
    plan_borrowing(handout, step, &paths);
    for (int i = 0; i < paths.count; i++) {
        list_add_once(&handout->paths, paths.items[i]);
    }
    list_free(&paths);
}

static bool write_stand_in(const Handout *handout, const char *path, Problem *problem)
{
    Buffer type = {0};
    Buffer contracts = {0};
    Buffer stand_in = {0};
    bool ok = tree_read(handout->course->root, path, &type, problem);
    for (int i = 0; ok && i < handout->paths.count; i++) {
        const char *other = handout->paths.items[i];
        if (ends_with(other, ".h") && gather_owner(handout->course, other) == NULL &&
            starts_with(other, "solutions/")) {
            ok = tree_read(handout->course->root, other, &contracts, problem);
        }
    }
    stand_in_add(&stand_in, buffer_text(&type), buffer_text(&contracts));
    ok = ok && tree_write(handout->folder, path, &stand_in, problem);
    buffer_free(&stand_in);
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
        tree_copy(handout->course->root, starter, handout->folder, path, problem);
    free(starter);
    return ok;
}

static bool write_file(Handout *handout, const char *path, Problem *problem)
{
    const Step *owner = gather_owner(handout->course, path);
    const bool is_layout = !starts_with(path, "solutions/");
    const bool is_secret = is_assigned(handout, owner) ||
                           (is_later(handout, owner) &&
                            (is_layout || !selection_has(&handout->needed, owner)));
    if (!is_secret) {
        return tree_copy(handout->course->root, path, handout->folder, path, problem);
    }
    if (is_layout) {
        return write_stand_in(handout, path, problem);
    }
    if (!is_assigned(handout, owner)) {
        return write_starter_instead(handout, path, owner, problem);
    }
    buffer_printf(&handout->records, "withheld\t%s\n", path);
    return true;
}

bool handout_write_project(const Course *course, const char *folder, Problem *problem)
{
    Buffer text = {0};
    if (!tree_read(course->root, "tools/class/templates/project.cmake", &text,
                   problem)) {
        return false;
    }
    replace_all(&text, "@VERSION@", course->version);
    return tree_write(folder, "CMakeLists.txt", &text, problem);
}

bool handout_write(const Assignment *assignment, const Course *course,
                   const Marker *marker, const char *folder, Buffer *remarks,
                   Problem *problem)
{
    Handout handout = {.assignment = assignment,
                       .course = course,
                       .marker = marker,
                       .folder = folder,
                       .remarks = remarks};
    buffer_printf(&handout.records, "assignment\t%s\n", assignment->title);
    record_each(&handout.records, "stand-in", &course->stand_ins);
    for (int i = 0; i < assignment->task_count; i++) {
        const Task *task = &assignment->tasks[i];
        plan_task(&handout, task,
                  i == 0 || strcmp(task->step.chapter, task[-1].step.chapter) != 0);
    }
    gather_tools(course, false, &handout.paths);

    bool ok = !interrupt_pending() || problem_set(problem, "interrupted");
    for (int i = 0; ok && i < handout.paths.count; i++) {
        ok = write_file(&handout, handout.paths.items[i], problem);
    }
    for (int i = 0; i < handout.needed.count; i++) {
        buffer_printf(remarks,
                      "The handout holds the book's answer to %s, a later step that "
                      "these cannot run without.\n",
                      handout.needed.steps[i]->id);
    }
    ok = ok &&
         tree_write(folder, "chapters/assignment.tsv", &handout.records, problem) &&
         handout_write_project(course, folder, problem) &&
         handout_write_lessons(assignment, course, folder, problem);
    buffer_free(&handout.records);
    selection_free(&handout.needed);
    list_free(&handout.paths);
    return ok;
}
