#include "class/intake/adjustments.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "class/intake/amount.h"
#include "class/intake/names.h"
#include "class/mark.h"
#include "common/memory.h"
#include "lib/text/strings.h"
#include "lib/text/suggest.h"

enum { MOST_REFUSALS_SHOWN = 20 };

/* Something that a row can be about. */
typedef struct {
    const char *id;
    long long worth; /* in hundredths */
} Subject;

static void consider(Subject each, Subject *found, Suggestion *suggestion)
{
    if (strcasecmp(each.id, suggestion->typed) == 0) {
        *found = each;
    }
    suggest_consider(suggestion, each.id);
}

static bool find_subject(const Assignment *assignment, const char *id, Place place,
                         Subject *found, Problem *problem)
{
    Suggestion suggestion = suggest_start(id);
    *found = (Subject){0};
    consider((Subject){STEP_TOTAL, 100LL * assignment_points(assignment)}, found,
             &suggestion);
    for (int i = 0; i < assignment->task_count; i++) {
        const Task *task = &assignment->tasks[i];
        consider((Subject){task->step.id, 100LL * task->step.points}, found,
                 &suggestion);
        for (int j = 0; j < task->stage_count; j++) {
            consider((Subject){task->stages[j].step.id, task_part_worth(task, j)},
                     found, &suggestion);
        }
    }
    if (found->id != NULL) {
        return true;
    }
    problem_at(problem, place,
               "the step \"%s\" is neither \"" STEP_TOTAL "\" nor one that is assigned",
               id);
    suggest_mention(suggestion.best, problem);
    return false;
}

static bool read_number(Adjustment *adjustment, const AdjustmentText *text,
                        Subject subject, Problem *problem)
{
    const bool is_mark = *text->mark != '\0';
    const char *cell = is_mark ? text->mark : text->change;
    if (is_mark && *text->change != '\0') {
        return problem_at(problem, text->place,
                          "this row has both a mark, %s, and a change, %s; give each a "
                          "row of its own",
                          text->mark, text->change);
    }
    if (*cell == '\0') {
        return true;
    }
    adjustment->kind = is_mark ? ADJUST_MARK : ADJUST_CHANGE;
    if (!amount_read(cell, subject.worth, &adjustment->hundredths, problem)) {
        return problem_locate(problem, text->place);
    }
    const long long least = is_mark ? 0 : -subject.worth;
    return (adjustment->hundredths >= least &&
            adjustment->hundredths <= subject.worth) ||
           problem_at(problem, text->place, "a %s for %s must be from %g to %g, not %s",
                      is_mark ? "mark" : "change", subject.id, (double)least / 100,
                      (double)subject.worth / 100, cell);
}

bool adjustments_add(Adjustments *adjustments, const Assignment *assignment,
                     const AdjustmentText *text, Problem *problem)
{
    const bool has_number = *text->mark != '\0' || *text->change != '\0';
    if (!has_number && *text->comment == '\0') {
        return true; /* a row that waits to be filled in */
    }
    const char *step = *text->step != '\0' || has_number ? text->step : STEP_TOTAL;
    Adjustment adjustment = {.line = text->place.line};
    Subject subject;
    if (!find_subject(assignment, step, text->place, &subject, problem) ||
        !read_number(&adjustment, text, subject, problem)) {
        return false;
    }
    adjustment.who = memory_string(text->who);
    adjustment.step = subject.id;
    adjustment.comment = memory_string(text->comment);
    adjustment.file = memory_string(text->place.file);
    adjustments->items =
        memory_grow(adjustments->items, (size_t)adjustments->count, sizeof(Adjustment));
    adjustments->items[adjustments->count++] = adjustment;
    return true;
}

/* The row of headings, and the column of each; -1 for one that is left out. */
typedef struct {
    int row;
    int who, step, mark, change, comment;
} Headings;

static Headings headings_at(const Sheet *sheet, int row)
{
    return (Headings){row,
                      sheet_column(sheet, row, "id"),
                      sheet_column(sheet, row, "step"),
                      sheet_column(sheet, row, "mark|marks"),
                      sheet_column(sheet, row, "change|changes"),
                      sheet_column(sheet, row, "comment|comments")};
}

/* Columns of the instructor's own are welcome, unless one may be ours, misspelt. */
static bool check_heading(const Sheet *sheet, Headings headings, int column,
                          Problem *problem)
{
    const char *heading = sheet_cell(sheet, headings.row, column);
    const Place place = sheet_place(sheet, headings.row);
    const bool has_all =
        headings.mark >= 0 && headings.change >= 0 && headings.comment >= 0;
    const int ours[] = {headings.who, headings.step, headings.mark, headings.change,
                        headings.comment};
    for (size_t i = 0; i < sizeof ours / sizeof ours[0]; i++) {
        if (names_are_same(heading, sheet_cell(sheet, headings.row, ours[i]))) {
            return ours[i] == column ||
                   problem_at(problem, place, "two columns are called \"%s\"", heading);
        }
    }
    return has_all || *heading == '\0' || names_are_same(heading, "student") ||
           names_are_same(heading, "name") ||
           problem_at(problem, place,
                      "the heading \"%s\" is none of " ADJUSTMENTS_HEADINGS, heading);
}

static bool find_headings(const Sheet *sheet, Headings *headings, Problem *problem)
{
    *headings = headings_at(sheet, 0);
    while (headings->who < 0 || headings->step < 0) {
        if (headings->row >= MOST_TITLE_ROWS) {
            return problem_at(problem, sheet_place(sheet, 0),
                              "expected the headings " ADJUSTMENTS_HEADINGS);
        }
        *headings = headings_at(sheet, headings->row + 1);
    }
    bool ok = true;
    for (int i = 0; ok && i < sheet_width(sheet, headings->row); i++) {
        ok = check_heading(sheet, *headings, i, problem);
    }
    return ok;
}

/* A bare comma, in 2,5 or in a comment, pushes the rest of its row out of place. */
static bool is_under_headings(const Sheet *sheet, Headings headings, int row,
                              Problem *problem)
{
    for (int i = 0; i < sheet_width(sheet, row); i++) {
        const char *cell = sheet_cell(sheet, row, i);
        if (*cell != '\0' && *sheet_cell(sheet, headings.row, i) == '\0') {
            return problem_at(problem, sheet_place(sheet, row),
                              "\"%s\" is under no heading; a cell with a comma or a "
                              "semicolon in it needs quotation marks",
                              cell);
        }
    }
    return true;
}

bool adjustments_read(Adjustments *adjustments, const Assignment *assignment,
                      const char *path, const char *encoding, Problem *problem)
{
    Sheet sheet;
    Headings headings = {0};
    const bool ok = sheet_read(&sheet, path, encoding, problem) &&
                    find_headings(&sheet, &headings, problem);
    for (int row = headings.row + 1; ok && row < sheet.count; row++) {
        const AdjustmentText text = {sheet_place(&sheet, row),
                                     sheet_cell(&sheet, row, headings.who),
                                     sheet_cell(&sheet, row, headings.step),
                                     sheet_cell(&sheet, row, headings.mark),
                                     sheet_cell(&sheet, row, headings.change),
                                     sheet_cell(&sheet, row, headings.comment)};
        Problem fault;
        if (!is_under_headings(&sheet, headings, row, &fault) ||
            !adjustments_add(adjustments, assignment, &text, &fault)) {
            adjustments_refuse(adjustments, &fault);
        }
    }
    sheet_free(&sheet);
    return ok;
}

void adjustments_refuse(Adjustments *adjustments, const Problem *fault)
{
    Buffer text = {0};
    problem_format(&text, NULL, fault);
    list_addf(&adjustments->refusals, "%020zu\n%s", fault->line, buffer_text(&text));
    buffer_free(&text);
}

bool adjustments_are_sound(Adjustments *adjustments, Problem *problem)
{
    const int refused = adjustments->refusals.count;
    list_sort(&adjustments->refusals);
    for (int i = 0; i < refused && i < MOST_REFUSALS_SHOWN; i++) {
        fputs(strchr(adjustments->refusals.items[i], '\n') + 1, stderr);
    }
    return refused == 0 ||
           problem_set(problem, "%d row%s cannot be applied%s, so nothing was changed",
                       refused, plural(refused),
                       refused > MOST_REFUSALS_SHOWN ? ", those among them" : "");
}

Place adjustment_place(const Adjustment *adjustment)
{
    return (Place){.file = adjustment->file, .line = adjustment->line};
}

void adjustment_add_effect(Buffer *out, const Adjustment *adjustment)
{
    if (adjustment->kind != ADJUST_NOTHING) {
        buffer_add(out, adjustment->kind == ADJUST_MARK ? "set to "
                        : adjustment->hundredths < 0    ? "-"
                                                        : "+");
        mark_add_score(out, llabs(adjustment->hundredths));
    }
}

void adjustments_free(Adjustments *adjustments)
{
    for (int i = 0; i < adjustments->count; i++) {
        free(adjustments->items[i].who);
        free(adjustments->items[i].comment);
        free(adjustments->items[i].file);
    }
    free(adjustments->items);
    list_free(&adjustments->refusals);
    *adjustments = (Adjustments){0};
}
