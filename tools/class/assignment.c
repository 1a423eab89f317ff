#include "class/assignment.h"

#include <stdlib.h>
#include <string.h>

#include "check/files.h"
#include "check/words.h"
#include "class/json_lists.h"
#include "class/tree.h"
#include "common/memory.h"
#include "common/text_file.h"

#define FORMAT_NAME "data-first-assignment"

enum { FORMAT_VERSION = 1 };

bool assignment_new(Assignment *assignment, const char *folder, const char *title,
                    Problem *problem)
{
    *assignment = (Assignment){.title = memory_string(title)};
    Course *course = &assignment->course;
    const bool ok = course_load(COURSE_BUILD, course, problem);
    if (ok) {
        assignment->course_version = memory_string(course->version);
        free(course->root);
        course->root = string_printf("%s/grader", folder);
    }
    return ok;
}

void assignment_add(Assignment *assignment, const Step *step)
{
    Step copy = {
        .id = memory_string(step->id),
        .chapter = memory_slice(step->id, strcspn(step->id, "/")),
        .slug = memory_string(step->slug),
        .folder = memory_string(step->folder),
        .title = memory_string(step->title),
        .points = step->points,
    };
    list_add_all(&copy.files.names, &step->files.names);
    list_add_all(&copy.files.paths, &step->files.paths);
    list_add_all(&copy.sources, &step->sources);
    list_add_all(&copy.tests, &step->tests);
    const size_t count = (size_t)assignment->task_count + 1;
    assignment->tasks = memory_resize(assignment->tasks, count, sizeof(Task));
    assignment->tasks[assignment->task_count++] = (Task){.step = copy};
}

static json_t *task_to_json(const Task *task)
{
    const Step *step = &task->step;
    return json_pack(
        "{s:s, s:o, s:i, s:s, s:s, s:o, s:o, s:o, s:o, s:o, s:o}", "id", step->id,
        "title", json_from_text(step->title), "points", step->points, "slug",
        step->slug, "folder", step->folder, "files", json_from_list(&step->files.paths),
        "replaces", json_from_list(&step->files.names), "sources",
        json_from_list(&step->sources), "tests", json_from_list(&step->tests),
        "private_tests", json_from_list(&task->private_tests), "starter_passes",
        json_from_list(&task->free_tests));
}

bool assignment_save(const Assignment *assignment, const char *folder, Problem *problem)
{
    json_t *steps = json_array();
    for (int i = 0; i < assignment->task_count; i++) {
        json_array_append_new(steps, task_to_json(&assignment->tasks[i]));
    }
    const Course *course = &assignment->course;
    json_t *json =
        json_pack("{s:s, s:i, s:o, s:s, s:o, s:o, s:o}", "format", FORMAT_NAME,
                  "version", FORMAT_VERSION, "title", json_from_text(assignment->title),
                  "course_version", assignment->course_version, "steps", steps,
                  "stand_ins", json_from_list(&course->stand_ins), "learner_flags",
                  json_from_list(&course->learner_flags));
    char *path = string_printf("%s/assignment.json", folder);
    const bool ok = json_save(path, json, problem);
    free(path);
    return ok;
}

static void take_list(List *list, const json_t *object, const char *key)
{
    list_free(list);
    *list = json_to_list(json_object_get(object, key));
}

static bool read_task(Assignment *assignment, json_t *json, Problem *problem)
{
    Step step = {0};
    json_error_t error;
    if (json_unpack_ex(json, &error, 0, "{s:s, s:s, s:s, s:s}", "id", &step.id, "title",
                       &step.title, "slug", &step.slug, "folder", &step.folder) != 0) {
        return problem_set(problem, "step %d: %s", assignment->task_count + 1,
                           error.text);
    }
    const json_t *points = json_object_get(json, "points");
    if (!json_is_integer(points) || json_integer_value(points) < 0 ||
        json_integer_value(points) > MOST_POINTS) {
        return problem_set(problem, "%s: points must be a whole number from 0 to %d",
                           step.id, MOST_POINTS);
    }
    step.points = (int)json_integer_value(points);
    assignment_add(assignment, &step);
    Task *task = &assignment->tasks[assignment->task_count - 1];
    const StepFiles *files = &task->step.files;
    take_list(&task->step.files.paths, json, "files");
    take_list(&task->step.files.names, json, "replaces");
    take_list(&task->step.sources, json, "sources");
    take_list(&task->step.tests, json, "tests");
    take_list(&task->private_tests, json, "private_tests");
    take_list(&task->free_tests, json, "starter_passes");
    return (files->paths.count > 0 && files->paths.count == files->names.count) ||
           problem_set(problem, "%s: \"files\" and \"replaces\" do not agree", step.id);
}

static bool read_assignment(Assignment *assignment, const char *folder, json_t *json,
                            Problem *problem)
{
    const char *format = NULL;
    const char *title = NULL;
    const char *course_version = NULL;
    int version = 0;
    json_t *steps = NULL;
    json_error_t error;
    if (json_unpack(json, "{s:s, s:i}", "format", &format, "version", &version) != 0 ||
        strcmp(format, FORMAT_NAME) != 0) {
        return problem_set(problem, "this was not written by tutor assign");
    }
    if (version > FORMAT_VERSION) {
        return problem_set(problem, "a newer course wrote this; update yours");
    }
    if (json_unpack_ex(json, &error, 0, "{s:s, s:s, s:o}", "title", &title,
                       "course_version", &course_version, "steps", &steps) != 0) {
        return problem_set(problem, "%s", error.text);
    }
    bool ok = assignment_new(assignment, folder, title, problem);
    free(assignment->course_version);
    assignment->course_version = memory_string(course_version);
    take_list(&assignment->course.stand_ins, json, "stand_ins");
    take_list(&assignment->course.learner_flags, json, "learner_flags");
    for (size_t i = 0; ok && i < json_array_size(steps); i++) {
        ok = read_task(assignment, json_array_get(steps, i), problem);
    }
    return ok &&
           (assignment->task_count > 0 || problem_set(problem, "it has no steps"));
}

/* Instructors edit the points by hand, in any editor. */
static bool load_file(Assignment *assignment, const char *folder, const char *path,
                      Problem *problem)
{
    TextFile file;
    if (!text_file_read(&file, path, TEXT_FILE_LIMIT, problem)) {
        return false;
    }
    json_error_t error;
    json_t *json = json_loadb(file.bytes, file.length, JSON_REJECT_DUPLICATES, &error);
    bool ok = json != NULL;
    if (!ok) {
        const size_t offset = error.position > 0 ? (size_t)error.position - 1 : 0;
        problem_at(problem, text_file_place(&file, offset), "%s", error.text);
    } else if (!read_assignment(assignment, folder, json, problem)) {
        ok = problem_locate(problem, (Place){.file = path});
    }
    json_decref(json);
    text_file_free(&file);
    return ok;
}

bool assignment_load(Assignment *assignment, const char *folder, Problem *problem)
{
    *assignment = (Assignment){0};
    if (!tree_has(folder, "assignment.json") || !tree_has(folder, "grader")) {
        return problem_set(problem,
                           "%s is not an assignment: tutor assign makes a folder with "
                           "both assignment.json and grader/",
                           folder);
    }
    char *whole = realpath(folder, NULL);
    char *path = string_printf("%s/assignment.json", folder);
    const bool ok = whole != NULL
                        ? load_file(assignment, whole, path, problem)
                        : problem_set_errno(problem, "cannot open %s", folder);
    free(path);
    free(whole);
    return ok;
}

Task *assignment_task(const Assignment *assignment, const char *id)
{
    for (int i = 0; i < assignment->task_count; i++) {
        if (strcmp(assignment->tasks[i].step.id, id) == 0) {
            return &assignment->tasks[i];
        }
    }
    return NULL;
}

bool assignment_precedes(const Assignment *assignment, const Course *course,
                         const Step *step)
{
    const Task *last = &assignment->tasks[assignment->task_count - 1];
    return step > course_step(course, last->step.id);
}

int assignment_points(const Assignment *assignment)
{
    int points = 0;
    for (int i = 0; i < assignment->task_count; i++) {
        points += assignment->tasks[i].step.points;
    }
    return points;
}

uint64_t assignment_fingerprint(const Assignment *assignment)
{
    const Course *course = &assignment->course;
    uint64_t hash = hash_text(hash_text(0, course->version), course->compiler_version);
    hash = hash_list(hash_list(hash, &course->learner_flags), &course->sanitizer_flags);
    for (int i = 0; i < assignment->task_count; i++) {
        const Task *task = &assignment->tasks[i];
        hash = hash_list(hash_list(hash, &task->step.tests), &task->private_tests);
    }
    List paths = {0};
    folder_find_files(course->root, "", &paths);
    for (int i = 0; i < paths.count; i++) {
        Buffer bytes = {0};
        Problem unread; /* the check that needs the file will say so */
        tree_read(course->root, paths.items[i], &bytes, &unread);
        hash = hash_bytes(hash_text(hash, paths.items[i]), bytes.bytes, bytes.length);
        buffer_free(&bytes);
    }
    list_free(&paths);
    return hash;
}

bool assignment_has_file(const Assignment *assignment, const char *name,
                         bool (*matches)(const char *name, const char *assigned))
{
    for (int i = 0; i < assignment->task_count; i++) {
        const List *paths = &assignment->tasks[i].step.files.paths;
        for (int j = 0; j < paths->count; j++) {
            if (matches(name, file_name(paths->items[j]))) {
                return true;
            }
        }
    }
    return false;
}

void assignment_free(Assignment *assignment)
{
    for (int i = 0; i < assignment->task_count; i++) {
        step_free(&assignment->tasks[i].step);
        list_free(&assignment->tasks[i].private_tests);
        list_free(&assignment->tasks[i].free_tests);
    }
    free(assignment->tasks);
    free(assignment->course_version);
    free(assignment->title);
    course_free(&assignment->course);
    *assignment = (Assignment){0};
}
