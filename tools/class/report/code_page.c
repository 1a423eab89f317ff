/* A student's code beside its verdicts, for whoever marks the design or hears an
   appeal. It has the flags too, so it is not for the student. */
#include "class/report/reports.h"

#include <stdlib.h>
#include <string.h>

#include "class/report/page_parts.h"
#include "common/memory.h"
#include "common/utf8.h"
#include "lib/report/html.h"
#include "lib/text/escape.h"
#include "lib/text/strings.h"

/* Frees `text`. */
static void add_words(Buffer *out, Buffer *text)
{
    buffer_add(out, "<pre class=\"words\" tabindex=\"0\">");
    escape_html(out, buffer_text(text));
    buffer_add(out, "</pre>\n");
    buffer_free(text);
}

/* For each line of a file, from 1, whether the verdict names it, as in eval.c:12. */
static bool *lines_named(const char *verdict, const char *path, int count)
{
    bool *named = memory_new((size_t)count + 1, sizeof(bool));
    char *place = string_printf("%s:", path);
    for (const char *at = strstr(verdict, place); at != NULL;
         at = strstr(at + 1, place)) {
        const long line = strtol(at + strlen(place), NULL, 10);
        named[line > 0 && line <= count ? line : 0] = true;
    }
    free(place);
    return named;
}

/* A character that would hide itself, or turn the text round, is spelt out. */
static void add_line(Buffer *out, const char *line, bool is_named)
{
    Buffer visible = {0};
    for (const char *at = line; *at != '\0';) {
        const size_t length = strcspn(at, "\t");
        utf8_add_visible(&visible, at, length);
        buffer_add(&visible, at[length] == '\t' ? "\t" : "");
        at += length + (at[length] == '\t');
    }
    html_element(out, is_named ? "mark" : "span", buffer_text(&visible));
    buffer_add(out, "\n");
    buffer_free(&visible);
}

static void add_file(Buffer *out, const char *path, const Buffer *bytes,
                     const char *verdict)
{
    const Entry file = {.path = memory_string(path), .bytes = *bytes};
    char *text = entry_text(&file);
    List lines = list_split(text, '\n');
    bool *named = lines_named(verdict, path, lines.count);
    html_element(out, "h3", path);
    buffer_add(out, "<pre class=\"code\" tabindex=\"0\">");
    for (int i = 0; i < lines.count; i++) {
        add_line(out, lines.items[i], named[i + 1]);
    }
    buffer_add(out, "</pre>\n");
    free(named);
    list_free(&lines);
    free(text);
    free(file.path);
}

static void add_task(Buffer *out, const Results *results, const Student *student,
                     int index)
{
    const Assignment *assignment = results->class->assignment;
    const Work *work = &student->answers[index].work;
    html_element(out, "h2", assignment->tasks[index].step.id);
    if (*results->rubrics.items[index] != '\0') {
        buffer_printf(out, "<details><summary>The rubric</summary>\n%s</details>\n",
                      results->rubrics.items[index]);
    }
    Buffer verdict = {0};
    Buffer code = {0};
    report_task(student, assignment, index, &verdict);
    List paths = {0};
    list_add_all(&paths, &work->paths);
    list_sort(&paths);
    for (int i = 0; i < paths.count; i++) {
        add_file(&code, paths.items[i], work_file(work, paths.items[i]),
                 buffer_text(&verdict));
    }
    list_free(&paths);
    buffer_add(out, "<div class=\"beside\">");
    add_words(out, &verdict);
    buffer_printf(out, "<div>%s</div></div>\n", buffer_text(&code));
    buffer_free(&code);
}

static void add_links(Buffer *out, const Class *class, int index)
{
    buffer_printf(out,
                  "<nav><p><a href=\"../index.html\">The class</a> · "
                  "<a href=\"../feedback/%s.txt\">The feedback</a>",
                  class->students[index].label);
    if (index > 0) {
        buffer_printf(out, " · <a href=\"%s.html\">Previous</a>",
                      class->students[index - 1].label);
    }
    if (index + 1 < class->count) {
        buffer_printf(out, " · <a href=\"%s.html\">Next</a>",
                      class->students[index + 1].label);
    }
    buffer_add(out, "</p></nav>\n");
}

void report_code_page(const Results *results, int index, Buffer *out)
{
    const Class *class = results->class;
    const Student *student = &class->students[index];
    char *title = string_printf("%s %s", student_name(student), student->sender.id);
    page_begin(out, title);
    free(title);
    add_links(out, class, index);
    Buffer total = {0};
    report_total(student, class->assignment, &total);
    add_words(out, &total);
    if (student->flags.count > 0) {
        buffer_add(out, "<ul>");
        page_add_items(out, &student->flags);
        buffer_add(out, "</ul>\n");
    }
    for (int i = 0; i < class->assignment->task_count; i++) {
        add_task(out, results, student, i);
    }
    html_finish(out, NULL);
}
