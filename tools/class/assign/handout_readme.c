#include "class/assign/handout_readme.h"

#include <stdlib.h>
#include <string.h>

#include "class/mark.h"
#include "class/rubric.h"
#include "lib/files/file.h"
#include "lib/files/path.h"
#include "lib/text/strings.h"
#include "tutor/lesson.h"

/* In hundredths. A stage that is here only to be built on is worth nothing. */
static int worth_of(const Assignment *assignment, const Step *step)
{
    const Task *task = assignment_task(assignment, step->id);
    for (int i = 0; i < assignment->task_count; i++) {
        const Task *project = &assignment->tasks[i];
        for (int j = 0; j < project->stage_count; j++) {
            if (&project->stages[j] == task) {
                return task_part_worth(project, j);
            }
        }
    }
    return task != NULL ? 100 * task->step.points : 0;
}

static void add_row(Buffer *rows, const Assignment *assignment, const Step *step)
{
    char *page = lesson_handout_page(step, "html");
    buffer_printf(rows, "%s| %s | [%s](%s) | ", rows->length > 0 ? "\n" : "", step->id,
                  step->is_folded ? "The last stage" : step->title, page);
    if (step->kind != KIND_STAGE) {
        buffer_printf(rows, "`work/%s/` | ", step->folder);
    } else {
        buffer_add(rows, "the same | of those, ");
    }
    mark_add_score(rows, worth_of(assignment, step));
    buffer_add(rows, " |");
    free(page);
}

/* Each came into the handout with the other files beside its project's lesson. */
static void add_rubrics(Buffer *text, const Assignment *assignment, const char *folder)
{
    for (int i = 0; i < assignment->task_count; i++) {
        const Step *step = &assignment->tasks[i].step;
        char *path = rubric_path(step);
        if (file_exists_in(folder, path)) {
            buffer_printf(
                text,
                "\nA person may also read your %s. [Its rubric](%s) says what they "
                "look for.\n",
                step->id, path);
        }
        free(path);
    }
}

static void add_contents(const Edition *edition, Buffer *rows, Buffer *openings)
{
    const Step *const *steps = edition->exercises.steps;
    for (int i = 0; i < edition->exercises.count; i++) {
        add_row(rows, edition->assignment, steps[i]);
        if (i == 0 || strcmp(steps[i - 1]->chapter, steps[i]->chapter) != 0) {
            const Chapter *chapter = course_chapter(edition->course, steps[i]->chapter);
            buffer_printf(openings, "%s[%s](lessons/%s.html)", i > 0 ? ", " : "",
                          chapter->title, chapter->id);
        }
    }
}

/* The title is the instructor's own text, and no Markdown. */
static void add_escaped(Buffer *markdown, const char *text)
{
    for (const char *at = text; *at != '\0'; at++) {
        const bool is_markup = strchr("\\`*_[]<>&#~", *at) != NULL;
        buffer_printf(markdown, "%s%c", is_markup ? "\\" : "", *at);
    }
}

static void fill_in(const Edition *edition, Buffer *text)
{
    Buffer rows = {0};
    Buffer openings = {0};
    Buffer title = {0};
    add_contents(edition, &rows, &openings);
    add_escaped(&title, edition->assignment->title);
    replace_all(text, "@STEPS@", buffer_text(&rows));
    replace_all(text, "@OPENINGS@", buffer_text(&openings));
    replace_all(text, "@FIRST@", edition->assignment->tasks[0].step.id);
    replace_all(text, "@VERSION@", edition->course->version);
    replace_all(text, "@TITLE@", buffer_text(&title));
    buffer_free(&title);
    buffer_free(&openings);
    buffer_free(&rows);
}

bool handout_write_readme(const Edition *edition, Problem *problem)
{
    Buffer text = {0};
    Buffer browser = {0};
    Buffer projects = {0};
    char *templates = path_join(edition->course->root, "tools/class/templates");
    bool ok = file_read_in(templates,
                           edition->has_answers ? "readme_answers.md" : "readme.md",
                           &text, problem) &&
              file_read_in(templates,
                           edition->has_workbench ? "readme_browser.md"
                                                  : "readme_no_browser.md",
                           &browser, problem) &&
              (assignment_project_count(edition->assignment) == 0 ||
               file_read_in(templates, "readme_projects.md", &projects, problem));
    add_rubrics(&projects, edition->assignment, edition->folder);
    replace_all(&text, "@BROWSER@\n", buffer_text(&browser));
    replace_all(&text, "@PROJECTS@\n", buffer_text(&projects));
    fill_in(edition, &text);
    ok = ok && file_write_in(edition->folder, "README.md", &text, problem);
    buffer_free(&projects);
    buffer_free(&browser);
    buffer_free(&text);
    free(templates);
    return ok;
}
