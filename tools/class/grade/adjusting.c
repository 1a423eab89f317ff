#include "class/grade/adjusting.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "class/grade/directory.h"
#include "class/intake/labels.h"
#include "class/intake/scores.h"
#include "class/report/recipients.h"
#include "common/memory.h"
#include "lib/files/path.h"
#include "lib/text/strings.h"

/* Matching flags students, so this one is made with copies of them. */
static bool *find_absent(const Class *class, const Roster *roster)
{
    Class copy = *class;
    copy.students = memory_new((size_t) class->count, sizeof(Student));
    for (int i = 0; i < class->count; i++) {
        copy.students[i].sender = class->students[i].sender;
    }
    Matching matching = matching_make(roster, &copy);
    bool *is_absent = memory_new((size_t)roster->count, sizeof(bool));
    for (int i = 0; i < roster->count; i++) {
        is_absent[i] = matching.of_person[i].claims == 0;
    }
    matching_free(&matching);
    for (int i = 0; i < class->count; i++) {
        list_free(&copy.students[i].flags);
    }
    free(copy.students);
    return is_absent;
}

static void add_absent(Class *class, const Roster *roster, const Person *person)
{
    static const Origin origins[] = {[ROSTER_LIST] = ORIGIN_PLAIN,
                                     [ROSTER_CANVAS] = ORIGIN_CANVAS,
                                     [ROSTER_MOODLE] = ORIGIN_MOODLE};
    const int tasks = class->assignment->task_count;
    Student student = {.sender = {.origin = origins[roster->kind],
                                  .name = memory_string(person->name),
                                  .id = memory_string(person->id)},
                       .answers = memory_new((size_t)tasks, sizeof(Answer))};
    for (int i = 0; i < tasks; i++) {
        student.answers[i].mark.kind = MARK_NOT_SENT;
    }
    list_add(&student.notes, "nothing was handed in");
    class->students =
        memory_grow(class->students, (size_t) class->count, sizeof(Student));
    class->students[class->count++] = student;
}

static bool gives_a_grade(const Adjustment *adjustment)
{
    return adjustment->kind == ADJUST_MARK ||
           (adjustment->kind == ADJUST_CHANGE && adjustment->hundredths > 0);
}

void adjusting_add_absent(Class *class, const Roster *roster, Adjustments *adjustments)
{
    if (adjustments->count == 0) {
        return;
    }
    bool *is_absent = find_absent(class, roster);
    Directory people = {0};
    for (int i = 0; i < roster->count; i++) {
        directory_add_id(&people, roster->people[i].id, i);
        directory_add_name(&people, roster->people[i].name, i);
    }
    for (int i = 0; i < adjustments->count; i++) {
        Adjustment *adjustment = &adjustments->items[i];
        const Filed found = directory_find(&people, adjustment->who);
        adjustment->is_for_absent = found.count == 1 && is_absent[found.numbers[0]];
        if (adjustment->is_for_absent && gives_a_grade(adjustment)) {
            is_absent[found.numbers[0]] = false;
            add_absent(class, roster, &roster->people[found.numbers[0]]);
        }
    }
    labels_give(class);
    directory_free(&people);
    free(is_absent);
}

/* Numbers past the recipients' stand for whole groups, by their place in the class. */
static Directory directory_of(const Class *class, const Recipients *recipients)
{
    Directory directory = {0};
    for (int i = 0; i < recipients->count; i++) {
        const Recipient *each = &recipients->items[i];
        const int group = recipients->count + (int)(each->student - class->students);
        const int whole = each->member != NULL ? group : i;
        directory_add_id(&directory, each->id, i);
        directory_add_name(&directory, each->name, i);
        directory_add_name(&directory, each->student->sender.name, whole);
        directory_add_name(&directory, student_name(each->student), whole);
        directory_add_name(&directory, each->student->label, whole);
    }
    return directory;
}

static Recipient recipient_at(const Class *class, const Recipients *recipients,
                              int number)
{
    return number < recipients->count
               ? recipients->items[number]
               : (Recipient){.student = &class->students[number - recipients->count]};
}

static bool refuse_name(const Class *class, const Recipients *recipients,
                        const Adjustment *adjustment, Filed found, Problem *problem)
{
    const Place place = adjustment_place(adjustment);
    if (found.count == 0) {
        return problem_at(
            problem, place,
            "there is no student \"%s\"; give the id that grades.csv has, "
            "or the name if it has none",
            adjustment->who);
    }
    problem_at(problem, place, "\"%s\" fits more than one student; write one of these:",
               adjustment->who);
    for (int i = 0; i < found.count; i++) {
        const Recipient each = recipient_at(class, recipients, found.numbers[i]);
        problem_add(problem, " %s",
                    each.member != NULL ? each.id : each.student->label);
    }
    return false;
}

/* A mark that was typed into grades.csv is the whole of its cell, so no change can be
   added to it. It gives way to a later one, and to a row that says the same. */
static bool reconcile(Adjustment *earlier, Adjustment *later, Problem *problem)
{
    const bool overlap = earlier->member == later->member || earlier->member == NULL ||
                         later->member == NULL;
    if (earlier->is_replaced || !overlap || strcmp(earlier->step, later->step) != 0 ||
        earlier->kind == ADJUST_NOTHING || later->kind == ADJUST_NOTHING) {
        return true;
    }
    const bool are_alike =
        earlier->member == later->member && earlier->kind == later->kind;
    const bool are_equal = are_alike && earlier->hundredths == later->hundredths;
    if (later->is_typed && are_alike && (earlier->is_typed || are_equal)) {
        (earlier->is_typed ? earlier : later)->is_replaced = true;
        return true;
    }
    const bool is_twice = are_equal && strcmp(earlier->comment, later->comment) == 0;
    const bool clash = is_twice || (are_alike && later->kind == ADJUST_MARK) ||
                       (later->is_typed && earlier->kind == ADJUST_CHANGE);
    return !clash ||
           problem_at(problem, adjustment_place(later),
                      "%s's %s is already adjusted in %s:%zu%s; keep one of the two",
                      later->who, later->step, earlier->file, earlier->line,
                      is_twice ? ", by the very same row" : "");
}

static bool give(Recipient recipient, Adjustment *adjustment, Problem *problem)
{
    enum { MOST_FOR_ONE = 1000 };
    Student *student = recipient.student;
    adjustment->member = recipient.member;
    bool ok = student->adjustment_count < MOST_FOR_ONE ||
              problem_at(problem, adjustment_place(adjustment),
                         "a student may have 1,000 adjustments at most");
    for (int i = 0; ok && i < student->adjustment_count; i++) {
        ok = reconcile(student->adjustments[i], adjustment, problem);
    }
    student->adjustments = memory_grow(
        student->adjustments, (size_t)student->adjustment_count, sizeof(Adjustment *));
    student->adjustments[student->adjustment_count++] = adjustment;
    return ok;
}

void adjusting_share_out(const Results *results, Adjustments *adjustments)
{
    const Class *class = results->class;
    const Recipients recipients = recipients_of(results);
    Directory directory = directory_of(class, &recipients);
    for (int i = 0; i < adjustments->count; i++) {
        Adjustment *adjustment = &adjustments->items[i];
        const Filed found = directory_find(&directory, adjustment->who);
        if (found.count == 0 && adjustment->is_for_absent) {
            fprintf(stderr,
                    "%s:%zu: this row waits, since its student has sent nothing.\n",
                    adjustment->file, adjustment->line);
            continue;
        }
        Problem fault;
        const bool ok =
            found.count == 1
                ? give(recipient_at(class, &recipients, found.numbers[0]), adjustment,
                       &fault)
                : refuse_name(class, &recipients, adjustment, found, &fault);
        if (!ok) {
            adjustments_refuse(adjustments, &fault);
        }
    }
    directory_free(&directory);
    free(recipients.items);
}

static void add_score(Buffer *out, long long hundredths)
{
    if (hundredths == SCORE_BLANK) {
        buffer_add(out, "no grade");
    } else {
        mark_add_score(out, hundredths);
    }
}

/* Editing a row makes it a new one. */
static char *key_of(const Adjustment *adjustment)
{
    const uint64_t hash = hash_text(hash_text(0, adjustment->who), adjustment->step);
    return string_printf("%016" PRIx64 "%+lld", hash_text(hash, adjustment->comment),
                         adjustment->hundredths);
}

/* Bases go in pairs: a row's key, and what the tests gave when it was first seen. */
static void flag_if_outdated(Student *student, const Adjustment *adjustment,
                             const Assignment *assignment, const List *earlier,
                             const Index *by_key, List *bases)
{
    char *key = key_of(adjustment);
    Buffer now = {0};
    add_score(&now, score_from_tests(student, assignment, adjustment->step));
    const Filed found = index_find(by_key, key);
    const char *then =
        found.count > 0 ? earlier->items[found.numbers[0] + 1] : now.bytes;
    if (strcmp(then, now.bytes) != 0) {
        list_addf(
            &student->flags,
            "%s: the tests gave %s when you adjusted it, and now give %s; edit or "
            "delete line %zu of %s",
            adjustment->step, then, now.bytes, adjustment->line,
            file_name(adjustment->file));
    }
    list_add(bases, key);
    list_add(bases, then);
    buffer_free(&now);
    free(key);
}

/* A penalty on the total is about lateness or the like, and not about the tests. */
static bool rests_on_tests(const Adjustment *adjustment)
{
    const bool is_penalty = adjustment->kind == ADJUST_CHANGE &&
                            adjustment->hundredths < 0 &&
                            strcmp(adjustment->step, STEP_TOTAL) == 0;
    return adjustment->kind != ADJUST_NOTHING && !adjustment->is_replaced &&
           !is_penalty;
}

void adjusting_flag(Class *class, List *bases)
{
    List earlier = *bases;
    *bases = (List){0};
    Index by_key = {0};
    for (int i = 0; i + 1 < earlier.count; i += 2) {
        index_add(&by_key, earlier.items[i], i);
    }
    const Assignment *assignment = class->assignment;
    for (int i = 0; i < class->count; i++) {
        Student *student = &class->students[i];
        for (int j = 0; j < student->adjustment_count; j++) {
            if (rests_on_tests(student->adjustments[j])) {
                flag_if_outdated(student, student->adjustments[j], assignment, &earlier,
                                 &by_key, bases);
            }
        }
        if (score_total(student, assignment) > 100LL * assignment_points(assignment)) {
            list_add(&student->flags, "the changes take the total above full marks");
        }
    }
    index_free(&by_key);
    list_free(&earlier);
}
