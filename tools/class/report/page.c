#include "class/report/reports.h"

#include <stdlib.h>

#include "class/intake/scores.h"
#include "class/report/page_parts.h"
#include "class/report/summary.h"
#include "class/report/upload.h"
#include "lib/report/chart.h"
#include "lib/report/html.h"
#include "lib/text/escape.h"

enum { FAILURES_SHOWN = 12 };

/* A label holds no character that means anything in an address. */
static void add_student(Buffer *out, const Student *student)
{
    buffer_printf(out, "<a href=\"code/%s.html\">", student->label);
    escape_html(out,
                *student_name(student) != '\0' ? student_name(student) : "(no name)");
    buffer_add(out, "</a> <span class=\"quiet\">");
    escape_html(out, student->sender.id);
    buffer_add(out, "</span>");
}

static void add_spread(Buffer *out, const Class *class, const Summary *summary)
{
    buffer_printf(out, "<p>%d submission%s, out of %d points.", class->count,
                  class->count == 1 ? "" : "s", assignment_points(class->assignment));
    if (summary->graded > 0) {
        buffer_printf(out, " The mean is %.1f and the median %.1f.", summary->mean,
                      summary->median);
    }
    if (summary->graded < class->count) {
        buffer_printf(out,
                      " <strong>Totals left blank: %d.</strong> The reasons are below.",
                      class->count - summary->graded);
    }
    buffer_add(out, "</p>\n<h2>The spread of scores</h2>\n");
    const Chart chart = {.title = "Students by share of the points",
                         .value_label = "students",
                         .is_count = true,
                         .x_label = "per cent of the points",
                         .width = 600};
    const double width = 100.0 / SUMMARY_BANDS;
    const ChartSeries series = {.values = summary->bands,
                                .count = SUMMARY_BANDS,
                                .first_x = width / 2,
                                .step = width};
    chart_histogram(out, &chart, &series, 1);
}

static void add_steps(Buffer *out, const Summary *summary)
{
    page_open_table(out, "The hardest steps first",
                    "<th>step<th class=\"n\">points earned<th class=\"n\">full marks"
                    "<th class=\"n\">not attempted<th class=\"n\">like the book's");
    for (int i = 0; i < summary->step_count; i++) {
        const StepSummary *step = &summary->steps[i];
        char *name =
            string_printf("%s %s", step->task->step.id, step->task->step.title);
        buffer_add(out, "\n<tr>");
        html_element(out, "td", name);
        buffer_printf(out,
                      "<td class=\"n\">%.0f%%<td class=\"n\">%d of %d<td class=\"n\">%d"
                      "<td class=\"n\">%d",
                      100 * step->share, step->full, step->graded, step->unwritten,
                      step->like_book);
        free(name);
    }
    page_close_table(out);
    buffer_add(out, "<p class=\"quiet\">A short step or a repair has few good answers, "
                    "so honest work is often like the book's. An honest project is "
                    "not.</p>\n");
}

static void add_failures(Buffer *out, const Summary *summary)
{
    if (summary->failure_count == 0) {
        return;
    }
    page_open_table(out, "The commonest failures",
                    "<th class=\"n\">students<th>step<th>test");
    for (int i = 0; i < summary->failure_count && i < FAILURES_SHOWN; i++) {
        const Failure *failure = &summary->failures[i];
        buffer_printf(out, "\n<tr><td class=\"n\">%d", failure->students);
        html_element(out, "td", failure->task->step.id);
        html_element(out, "td", failure->what);
    }
    page_close_table(out);
}

static void add_flagged(Buffer *out, const Class *class, bool with_total)
{
    Buffer rows = {0};
    for (int i = 0; i < class->count; i++) {
        const Student *student = &class->students[i];
        if (student->flags.count + student->notes.count > 0 &&
            (score_total(student, class->assignment) >= 0) == with_total) {
            buffer_add(&rows, "\n<tr><td>");
            add_student(&rows, student);
            buffer_add(&rows, "<td><ul>");
            page_add_items(&rows, &student->flags);
            page_add_items(&rows, &student->notes);
            buffer_add(&rows, "</ul>");
        }
    }
    if (rows.length > 0) {
        page_open_table(out,
                        with_total ? "Graded, and worth a look" : "Waiting for you",
                        "<th>student<th>why");
        buffer_add(out, buffer_text(&rows));
        page_close_table(out);
    }
    buffer_free(&rows);
}

/* Frees `items`. */
static void add_list(Buffer *out, const char *heading, Buffer *items,
                     const char *if_none)
{
    html_element(out, "h2", heading);
    if (items->length > 0) {
        buffer_printf(out, "\n<ul>%s</ul>\n", buffer_text(items));
    } else {
        html_element(out, "p", if_none);
    }
    buffer_free(items);
}

static void add_late(Buffer *out, const Class *class)
{
    Buffer items = {0};
    for (int i = 0; i < class->count; i++) {
        if (class->students[i].sender.late) {
            buffer_add(&items, "<li>");
            add_student(&items, &class->students[i]);
        }
    }
    add_list(out, "Late work", &items, "None is marked as late.");
}

static void add_absent(Buffer *out, const Matching *matching)
{
    const Roster *roster = matching->roster;
    Buffer items = {0};
    for (int i = 0; i < roster->count; i++) {
        const Person *person = &roster->people[i];
        if (matching->of_person[i].claims == 0) {
            char *line = string_printf("%s %s", person->name, person->id);
            html_element(&items, "li", line);
            free(line);
        }
    }
    add_list(out, "Sent nothing", &items,
             roster->count > 0 ? "Everyone on the roster sent something."
                               : "To see who, give --roster or --worksheet.");
}

static void add_score(Buffer *out, long long hundredths, int points)
{
    if (hundredths < 0) {
        buffer_add(out, "<td class=\"n quiet\">blank");
        return;
    }
    buffer_printf(out, "<td class=\"n %s\">",
                  hundredths >= 100LL * points ? "full"
                  : hundredths == 0            ? "none"
                                               : "part");
    mark_add_score(out, hundredths);
}

static void add_adjustment(Buffer *out, const Student *student,
                           const Adjustment *adjustment, const Assignment *assignment)
{
    buffer_add(out, "\n<tr><td>");
    add_student(out, student);
    if (adjustment->member != NULL) {
        buffer_add(out, "<br>only ");
        escape_html(out, adjustment->member->name);
    }
    html_element(out, "td", adjustment->step);
    buffer_add(out, "<td class=\"n\">");
    const long long tested = score_from_tests(student, assignment, adjustment->step);
    if (tested != SCORE_BLANK) {
        mark_add_score(out, tested);
    }
    buffer_add(out, "<td class=\"n\">");
    adjustment_add_effect(out, adjustment);
    buffer_add(out, "<td class=\"comment\">");
    escape_html(out, adjustment->comment);
    buffer_add(out, adjustment->is_typed
                        ? " <span class=\"quiet\">typed.csv</span></td>"
                        : "</td>");
}

static void add_adjustments(Buffer *out, const Class *class)
{
    Buffer rows = {0};
    for (int i = 0; i < class->count; i++) {
        const Student *student = &class->students[i];
        for (int j = 0; j < student->adjustment_count; j++) {
            if (!student->adjustments[j]->is_replaced) {
                add_adjustment(&rows, student, student->adjustments[j],
                               class->assignment);
            }
        }
    }
    if (rows.length > 0) {
        page_open_table(out, "Adjusted by hand",
                        "<th>student<th>step<th class=\"n\">from the tests"
                        "<th class=\"n\">by hand<th>comment");
        buffer_add(out, rows.bytes);
        page_close_table(out);
    }
    buffer_free(&rows);
}

static void add_if_any(Buffer *out, const char *heading, const List *texts)
{
    Buffer items = {0};
    page_add_items(&items, texts);
    if (items.length > 0) {
        add_list(out, heading, &items, "");
    }
}

static void add_everyone(Buffer *out, const Class *class)
{
    const Assignment *assignment = class->assignment;
    page_open_table(out, "Everyone", "<th>student<th class=\"n\">total");
    for (int i = 0; i < assignment->task_count; i++) {
        html_element(out, "th", assignment->tasks[i].step.id);
    }
    for (int i = 0; i < class->count; i++) {
        const Student *student = &class->students[i];
        buffer_add(out, "\n<tr><td>");
        add_student(out, student);
        add_score(out, score_total(student, assignment), assignment_points(assignment));
        for (int j = 0; j < assignment->task_count; j++) {
            const Task *task = &assignment->tasks[j];
            add_score(out, score_of_task(student, assignment, j), task->step.points);
        }
    }
    page_close_table(out);
}

const Matching *report_everyone(const Results *results)
{
    return results->roster.people.count > 0 ? &results->roster.matching
                                            : &results->worksheet.matching;
}

void report_page(const Results *results, Buffer *out)
{
    const Class *class = results->class;
    Summary summary = summary_of(class);
    page_begin(out, class->assignment->title);
    add_spread(out, class, &summary);
    if (results->no_import.length > 0) {
        html_element(out, "h2", "Nothing to import yet");
        html_element(out, "p", buffer_text(&results->no_import));
    }
    add_flagged(out, class, false);
    add_steps(out, &summary);
    add_failures(out, &summary);
    add_late(out, class);
    add_absent(out, report_everyone(results));
    add_everyone(out, class);
    add_adjustments(out, class);
    add_flagged(out, class, true);
    List left_out = upload_left_out(results);
    add_if_any(out, "Not in feedback.zip, and so to be sent by hand", &left_out);
    list_free(&left_out);
    add_if_any(out, "In the download, but nobody's", &class->strays);
    html_finish(out, NULL);
    summary_free(&summary);
}
