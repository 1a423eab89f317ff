#include "class/rubric.h"

#include <stdlib.h>

#include "lib/files/file.h"
#include "lib/text/strings.h"

char *rubric_path(const Step *step)
{
    return string_printf("chapters/%s/rubric.md", step->folder);
}

List rubrics_read(const Assignment *assignment, const char *handout)
{
    List rubrics = {0};
    for (int i = 0; i < assignment->task_count; i++) {
        char *path =
            string_printf("chapters/%s/rubric.html", assignment->tasks[i].step.folder);
        Buffer text = {0};
        file_read_in(handout, path, &text, NULL);
        list_add(&rubrics, buffer_text(&text));
        buffer_free(&text);
        free(path);
    }
    return rubrics;
}
