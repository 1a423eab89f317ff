#include "class/reports.h"

#include <stdlib.h>
#include <string.h>

#include "common/utf8.h"

static void add_tests(Buffer *out, const char *result, const List *tests,
                      const Task *task)
{
    for (int i = 0; i < tests->count; i++) {
        char *words = mark_test_words(tests->items[i]);
        buffer_printf(out, "  %s  %s%s\n", result, words,
                      list_has(&task->free_tests, tests->items[i])
                          ? " (the starter passes this one)"
                          : "");
        free(words);
    }
}

/* The text may hold a name that the student chose, and may be read on a terminal. */
static void add_line(Buffer *out, const char *before, const char *text)
{
    buffer_add(out, before);
    utf8_add_visible(out, text, strlen(text));
    buffer_add(out, "\n");
}

void report_answer(const Answer *answer, const Task *task, Buffer *out)
{
    const Mark *mark = &answer->mark;
    char *summary = mark_summary(mark);
    add_line(out, "  Result: ", summary);
    free(summary);
    if (mark->kind == MARK_BLANK) {
        add_line(out, "  This is not a zero. It waits for your instructor, because ",
                 buffer_text(&mark->cause));
    }
    for (int i = 0; mark->kind == MARK_NOT_SENT && i < task->step.files.paths.count;
         i++) {
        add_line(out, "  Expected: work/", task->step.files.paths.items[i]);
    }
    add_tests(out, "passed", &mark->passed, task);
    add_tests(out, "FAILED", &mark->failed, task);
    /* The report's first line says again what we have just said. */
    const char *details = strchr(buffer_text(&mark->report), '\n');
    buffer_add(out, details != NULL ? details + 1 : "");
}

static void add_points(Buffer *out, long long hundredths, int possible)
{
    if (hundredths < 0) {
        buffer_add(out, "no grade yet\n");
        return;
    }
    mark_add_score(out, hundredths);
    buffer_printf(out, " of %d points\n", possible);
}

void report_feedback(const Student *student, const Assignment *assignment, Buffer *out)
{
    add_line(out, "", assignment->title);
    add_line(out, "", student->sender.name);
    buffer_add(out, student->sender.late ? "Handed in late\nTotal: " : "Total: ");
    add_points(out, student_total(student, assignment), assignment_points(assignment));
    for (int i = 0; i < student->notes.count; i++) {
        add_line(out, "Note: ", student->notes.items[i]);
    }
    for (int i = 0; i < assignment->task_count; i++) {
        const Task *task = &assignment->tasks[i];
        const Answer *answer = &student->answers[i];
        buffer_printf(out, "\n%s, %s: ", task->step.id, task->step.title);
        add_points(out, answer_hundredths(answer, task), task->step.points);
        report_answer(answer, task, out);
    }
}
