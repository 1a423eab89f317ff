#include "class/worksheet.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "check/words.h"
#include "common/escape.h"

/* A number written with a point or a comma; or -1. */
static double number_in(const char *cell)
{
    Buffer text = {0};
    buffer_add(&text, cell);
    replace_all(&text, ",", ".");
    char *end = NULL;
    const double number = strtod(buffer_text(&text), &end);
    const bool is_number =
        *cell >= '0' && *cell <= '9' && *end == '\0' && isfinite(number);
    buffer_free(&text);
    return is_number ? number : -1;
}

/* Whether everyone has the same number in this column, and a grade or nothing before
   it. That is how "Maximum Grade" is known in any language. */
static bool follows_grade(const Roster *roster, int column)
{
    const Sheet *sheet = &roster->sheet;
    const double maximum = number_in(sheet_cell(sheet, roster->people[0].row, column));
    bool fits = maximum > 0;
    for (int i = 0; fits && i < roster->count; i++) {
        const int row = roster->people[i].row;
        const char *grade = sheet_cell(sheet, row, column - 1);
        fits = number_in(sheet_cell(sheet, row, column)) == maximum &&
               (*grade == '\0' || number_in(grade) >= 0);
    }
    return fits;
}

/* Without its maximum a grade cannot be scaled, and 5 of 5 would go in as 5 of 100. */
static bool has_maximums(const Roster *roster, int column, const char *path,
                         Problem *problem)
{
    for (int i = 0; i < roster->count; i++) {
        const Person *person = &roster->people[i];
        const char *maximum = sheet_cell(&roster->sheet, person->row, column);
        if (number_in(maximum) <= 0) {
            return problem_set(problem,
                               "%s: the Maximum Grade of participant %s is \"%s\", but "
                               "must be a number such as 100.00",
                               path, person->id, maximum);
        }
    }
    return true;
}

bool worksheet_read(Worksheet *worksheet, const char *path, Problem *problem)
{
    const Roster *roster = &worksheet->roster;
    if (!roster_read(&worksheet->roster, path, problem)) {
        return false;
    }
    if (!roster->is_worksheet) {
        return problem_set(
            problem,
            "%s is not Moodle's grading worksheet, whose rows begin like "
            "\"Participant 123\"; give any other list to --roster",
            path);
    }
    int column = sheet_column(&roster->sheet, roster->heading, "Grade");
    /* From the right, since what comes before the grade may be the school's numbers. */
    for (int i = roster->sheet.rows[roster->heading].count - 1; column < 0 && i > 1;
         i--) {
        column = follows_grade(roster, i) ? i - 1 : column;
    }
    if (column < 0) {
        return problem_set(
            problem,
            "%s has no column of grades with their maximum after it; set the "
            "assignment's grade type to Point, and download it again",
            path);
    }
    const int named = sheet_column(&roster->sheet, roster->heading, "Maximum Grade");
    worksheet->grade_column = column;
    worksheet->maximum_column = named >= 0 ? named : column + 1;
    return named < 0 || has_maximums(roster, named, path, problem);
}

void worksheet_match(Worksheet *worksheet, Class *class)
{
    const Roster *roster = &worksheet->roster;
    roster_match(&worksheet->roster, class);
    for (int i = 0; i < class->count; i++) {
        Student *student = &class->students[i];
        const char *status =
            roster_cell(roster, roster_person(roster, student), "Status");
        student->sender.late = student->sender.late || contains(status, " late");
    }
}

/* Moodle reads a number as its language writes one, so we follow the maximum's form. */
static char *grade_for(const Worksheet *worksheet, const Person *person,
                       const Assignment *assignment)
{
    const long long total =
        person->student != NULL ? student_total(person->student, assignment) : -1;
    if (total < 0) {
        return NULL;
    }
    const char *maximum =
        sheet_cell(&worksheet->roster.sheet, person->row, worksheet->maximum_column);
    const int points = assignment_points(assignment);
    const bool scales = number_in(maximum) > 0 && points > 0;
    Buffer grade = {0};
    mark_add_score(&grade, scales ? llround((double)total * number_in(maximum) / points)
                                  : total);
    replace_all(&grade, ".", contains(maximum, ",") ? "," : ".");
    return buffer_release(&grade);
}

/* Whether a column has the instructor's own comments, which Moodle puts last. */
static bool is_for_comments(const Worksheet *worksheet, int column)
{
    const Roster *roster = &worksheet->roster;
    return column > worksheet->maximum_column &&
           column != sheet_column(&roster->sheet, roster->heading, "Online text") &&
           column == roster->sheet.rows[roster->heading].count - 1;
}

static void add_row(const Worksheet *worksheet, int row, const char *grade, Buffer *out)
{
    const Roster *roster = &worksheet->roster;
    for (int i = 0; i < roster->sheet.rows[roster->heading].count; i++) {
        const char *cell = grade != NULL && i == worksheet->grade_column
                               ? grade
                               : sheet_cell(&roster->sheet, row, i);
        buffer_add(out, i > 0 ? "," : "");
        /* "-" is Moodle's "never". A ' in a comment would be shown to the student. */
        if (strcmp(cell, "-") == 0 || is_for_comments(worksheet, i)) {
            escape_csv_exactly(out, cell);
        } else {
            escape_csv(out, cell);
        }
    }
    buffer_add(out, "\n");
}

static void add_english(const Class *class, Buffer *out)
{
    buffer_add(out, "Identifier,Full name,Grade,Last modified (grade)\n");
    for (int i = 0; i < class->count; i++) {
        const Student *student = &class->students[i];
        const long long total = student_total(student, class->assignment);
        if (student->sender.origin == ORIGIN_MOODLE) {
            buffer_printf(out, "Participant %s,", student->sender.id);
            escape_csv(out, student->sender.name);
            buffer_add(out, ",");
            if (total >= 0) {
                mark_add_score(out, total);
            }
            buffer_add(out, ",-\n");
        }
    }
}

void worksheet_fill(const Worksheet *worksheet, const Class *class, Buffer *out)
{
    const Roster *roster = &worksheet->roster;
    if (roster->count == 0) {
        add_english(class, out);
        return;
    }
    add_row(worksheet, roster->heading, NULL, out);
    for (int i = 0; i < roster->count; i++) {
        char *grade = grade_for(worksheet, &roster->people[i], class->assignment);
        add_row(worksheet, roster->people[i].row, grade, out);
        free(grade);
    }
}
