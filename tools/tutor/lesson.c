#include "tutor/lesson.h"

#include <stdlib.h>
#include <string.h>

#include "check/files.h"
#include "check/words.h"

enum { LESSON_LIMIT = 1 << 20 };

char *lesson_path(const Course *course, const Step *step)
{
    return string_printf("%s/chapters/%s/README.md", course->root, step->folder);
}

char *lesson_handout_page(const Step *step, const char *ending)
{
    return string_printf("lessons/%s-%s.%s", step->chapter, file_name(step->id),
                         ending);
}

bool lesson_read(const Course *course, const Step *step, Buffer *markdown,
                 Problem *problem)
{
    char *path = lesson_path(course, step);
    const bool ok = file_read(path, LESSON_LIMIT, markdown) ||
                    problem_set_errno(problem, "cannot read %s", path);
    free(path);
    return ok;
}

char *lesson_without_answers(const char *markdown, bool keep_hints)
{
    List lines = list_split(markdown, '\n');
    Buffer text = {0};
    bool hidden = false;
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (starts_with(line, "## ")) {
            hidden = starts_with(line, "## The book") ||
                     starts_with(line, "## Usual mistakes") ||
                     (starts_with(line, "## Hints") && !keep_hints);
        }
        if (!hidden) {
            buffer_printf(&text, "%s\n", line);
        }
    }
    list_free(&lines);
    return buffer_release(&text);
}
