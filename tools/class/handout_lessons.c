#include "class/handout_lessons.h"

#include <stdlib.h>

#include "check/process.h"
#include "check/words.h"
#include "class/tree.h"
#include "tutor/lesson.h"

/* The tutor takes its hints from the Markdown. */
static bool write_markdown(const Course *course, const Step *step, const char *folder,
                           Problem *problem)
{
    Buffer markdown = {0};
    bool ok = lesson_read(course, step, &markdown, problem);
    char *kept = lesson_without_answers(buffer_text(&markdown), true);
    char *path = string_printf("chapters/%s/README.md", step->folder);
    buffer_free(&markdown);
    buffer_add(&markdown, kept);
    ok = ok && tree_write(folder, path, &markdown, problem);
    buffer_free(&markdown);
    free(path);
    free(kept);
    return ok;
}

/* No listing may show the answer to a step that is assigned, or is still to come. */
static void add_withheld(const Assignment *assignment, const Course *course,
                         List *command)
{
    for (int i = 0; i < course->step_count; i++) {
        const Step *step = &course->steps[i];
        const bool is_secret = assignment_task(assignment, step->id) != NULL ||
                               assignment_precedes(assignment, course, step);
        for (int j = 0; is_secret && !step->is_all && j < step->files.names.count;
             j++) {
            list_addf(command, "--withhold=%s/solutions/%s", course->root,
                      step->files.names.items[j]);
        }
    }
}

static bool weave(const Assignment *assignment, const Course *course,
                  const char *folder, Problem *problem)
{
    Process book = {0};
    list_addf(&book.command, "%s/book/build", course->root);
    list_addf(&book.command, "--build=%s", course->build);
    list_addf(&book.command, "--out=%s/lessons", folder);
    add_withheld(assignment, course, &book.command);
    list_add(&book.command, "handout");
    for (int i = 0; i < assignment->task_count; i++) {
        char *path = lesson_path(course, &assignment->tasks[i].step);
        list_add(&book.command, path);
        free(path);
    }
    process_run_all(&book, 1, 1, (Cancel){0});
    const bool ok = process_succeeded(&book) ||
                    problem_set(problem, "book/build could not weave the lessons\n%s",
                                buffer_text(&book.output));
    process_free(&book);
    return ok;
}

static bool write_readme(const Assignment *assignment, const Course *course,
                         const char *folder, Problem *problem)
{
    Buffer rows = {0};
    for (int i = 0; i < assignment->task_count; i++) {
        const Step *step = &assignment->tasks[i].step;
        char *page = lesson_handout_page(step, "html");
        buffer_printf(&rows, "%s| %s | [%s](%s) | `work/%s/` | %d |", i > 0 ? "\n" : "",
                      step->id, step->title, page, step->folder, step->points);
        free(page);
    }
    Buffer text = {0};
    bool ok =
        tree_read(course->root, "tools/class/templates/readme.md", &text, problem);
    replace_all(&text, "@STEPS@", buffer_text(&rows));
    replace_all(&text, "@FIRST@", assignment->tasks[0].step.id);
    replace_all(&text, "@VERSION@", course->version);
    replace_all(&text, "@TITLE@", assignment->title);
    ok = ok && tree_write(folder, "README.md", &text, problem);
    buffer_free(&text);
    buffer_free(&rows);
    return ok;
}

bool handout_write_lessons(const Assignment *assignment, const Course *course,
                           const char *folder, Problem *problem)
{
    bool ok = true;
    for (int i = 0; ok && i < assignment->task_count; i++) {
        ok = write_markdown(course, &assignment->tasks[i].step, folder, problem);
    }
    return ok && weave(assignment, course, folder, problem) &&
           write_readme(assignment, course, folder, problem);
}
