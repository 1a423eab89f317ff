#include "class/rubric.h"

#include <stdlib.h>

#include "check/run/process.h"
#include "lib/files/file.h"

#define AS_HTML "chapters/%s/rubric.html"

/* In this dialect, what looks like a tag stays text. */
#define MARKDOWN "markdown_strict-raw_html+smart+pipe_tables+backtick_code_blocks"

char *rubric_path(const Step *step)
{
    return string_printf("chapters/%s/rubric.md", step->folder);
}

static bool convert(const Step *step, const char *handout, Problem *problem)
{
    char *path = rubric_path(step);
    bool ok = true;
    if (file_exists_in(handout, path)) {
        Process pandoc = {.folder = handout};
        list_add(&pandoc.command, "pandoc");
        list_add(&pandoc.command, "--from=" MARKDOWN);
        list_add(&pandoc.command, "--shift-heading-level-by=2");
        list_addf(&pandoc.command, "--output=" AS_HTML, step->folder);
        list_add(&pandoc.command, path);
        process_run_all(&pandoc, 1, 1, (Cancel){0});
        ok = process_succeeded(&pandoc) ||
             problem_set(problem, "pandoc could not read %s\n%s", path,
                         buffer_text(&pandoc.output));
        process_free(&pandoc);
    }
    free(path);
    return ok;
}

bool rubrics_convert(const Assignment *assignment, const char *handout,
                     Problem *problem)
{
    bool ok = true;
    for (int i = 0; ok && i < assignment->task_count; i++) {
        ok = convert(&assignment->tasks[i].step, handout, problem);
    }
    return ok;
}

List rubrics_read(const Assignment *assignment, const char *handout)
{
    List rubrics = {0};
    for (int i = 0; i < assignment->task_count; i++) {
        char *path = string_printf(AS_HTML, assignment->tasks[i].step.folder);
        Buffer text = {0};
        file_read_in(handout, path, &text, NULL);
        list_add(&rubrics, buffer_text(&text));
        buffer_free(&text);
        free(path);
    }
    return rubrics;
}
