#include "class/reports.h"

#include "common/escape.h"

static void add_text(Buffer *out, const char *text)
{
    escape_csv(out, text);
    buffer_add(out, ",");
}

/* A negative score is a blank. */
static void add_score(Buffer *out, long long hundredths)
{
    if (hundredths >= 0) {
        mark_add_score(out, hundredths);
    }
}

void report_grades(const Class *class, const Roster *roster, Buffer *out)
{
    const Assignment *assignment = class->assignment;
    buffer_add(out, CSV_BYTE_ORDER_MARK "student,id,total,possible");
    for (int i = 0; i < assignment->task_count; i++) {
        buffer_add(out, ",");
        escape_csv(out, assignment->tasks[i].step.id);
    }
    for (int i = 0; i < class->count; i++) {
        const Student *student = &class->students[i];
        const Person *person = roster_person(roster, student);
        const bool has_own_id = *student->sender.id != '\0' || person == NULL;
        buffer_add(out, "\n");
        add_text(out, student->sender.name);
        add_text(out, has_own_id ? student->sender.id : person->id);
        add_score(out, student_total(student, assignment));
        buffer_printf(out, ",%d", assignment_points(assignment));
        for (int j = 0; j < assignment->task_count; j++) {
            buffer_add(out, ",");
            add_score(out,
                      answer_hundredths(&student->answers[j], &assignment->tasks[j]));
        }
    }
    buffer_add(out, "\n");
}

/* Canvas goes by the ID, so nothing but a Canvas user's id may stand there. */
void report_canvas(const Class *class, const Roster *roster, Buffer *out)
{
    buffer_add(out, "Student,ID,SIS User ID,SIS Login ID,Section,");
    escape_csv(out, class->assignment->title);
    buffer_printf(out, "\nPoints Possible,,,,,%d\n",
                  assignment_points(class->assignment));
    for (int i = 0; i < class->count; i++) {
        const Student *student = &class->students[i];
        const Person *person =
            roster->is_worksheet ? NULL : roster_person(roster, student);
        add_text(out, person != NULL && *person->name != '\0' ? person->name
                                                              : student->sender.name);
        add_text(out, student->sender.origin == ORIGIN_CANVAS
                          ? student->sender.id
                          : roster_cell(roster, person, "ID"));
        add_text(out, roster_cell(roster, person, "SIS User ID"));
        add_text(out, roster_cell(roster, person, "SIS Login ID"));
        add_text(out, roster_cell(roster, person, "Section"));
        add_score(out, student_total(student, class->assignment));
        buffer_add(out, "\n");
    }
}

static void add_remark(Buffer *out, const Student *student, const char *kind,
                       const char *remark)
{
    add_text(out, student->sender.name);
    add_text(out, student->sender.id);
    add_text(out, kind);
    escape_csv(out, remark);
    buffer_add(out, "\n");
}

void report_flags(const Class *class, Buffer *out)
{
    buffer_add(out, CSV_BYTE_ORDER_MARK "student,id,kind,remark\n");
    for (int i = 0; i < class->count; i++) {
        const Student *student = &class->students[i];
        if (student->sender.late) {
            add_remark(out, student, "late", "no points were taken off");
        }
        for (int j = 0; j < student->flags.count; j++) {
            add_remark(out, student, "flag", student->flags.items[j]);
        }
        for (int j = 0; j < student->notes.count; j++) {
            add_remark(out, student, "note", student->notes.items[j]);
        }
    }
}
