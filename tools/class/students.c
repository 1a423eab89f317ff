#include "class/students.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "check/files.h"
#include "check/words.h"
#include "class/answers.h"
#include "class/spelling.h"
#include "class/unpack.h"
#include "common/memory.h"
#include "common/utf8.h"

enum { LABEL_BYTES = 100 };

/* A course system may have put its own words before the name. */
static bool is_worth_reading(const char *name, const void *assignment)
{
    Sender sender = sender_of(name, true);
    const bool worth =
        assignment_has_file(assignment, name, spelling_fits) ||
        assignment_has_file(assignment, name + sender.length, spelling_fits);
    sender_free(&sender);
    return worth;
}

static char *first_part(const char *path)
{
    return memory_slice(path, strcspn(path, "/"));
}

/* Whether a name belongs inside one student's work, and so cannot be a student's. */
static bool is_part_of_work(const char *name, const Assignment *assignment)
{
    bool found = assignment_has_file(assignment, name, spelling_fits) ||
                 strcmp(name, "work") == 0 || strcmp(name, "handout") == 0;
    for (int i = 0; i < assignment->task_count; i++) {
        const char *folder = assignment->tasks[i].step.folder;
        char *chapter = first_part(folder);
        found =
            found || strcmp(name, chapter) == 0 || strcmp(name, file_name(folder)) == 0;
        free(chapter);
    }
    return found;
}

/* The different names that come after the first `start` bytes of the paths. */
static List names_at(const Entries *entries, size_t start)
{
    List names = {0};
    for (int i = 0; i < entries->count; i++) {
        if (strlen(entries->items[i].path) > start) {
            char *name = first_part(entries->items[i].path + start);
            list_add_once(&names, name);
            free(name);
        }
    }
    return names;
}

static bool is_from_course_system(const char *name)
{
    Sender sender = sender_of(name, true);
    const bool found = sender.origin != ORIGIN_PLAIN;
    sender_free(&sender);
    return found;
}

static bool could_be_students(const List *names, const Assignment *assignment)
{
    for (int i = 0; i < names->count; i++) {
        if (is_part_of_work(names->items[i], assignment)) {
            return false;
        }
    }
    return names->count > 1 ||
           (names->count == 1 && is_from_course_system(names->items[0]));
}

/* The bytes of a folder that wraps the whole class, as unzipping makes; or 0. */
static size_t wrapper_length(const Class *class)
{
    List top = names_at(&class->entries, 0);
    size_t length = 0;
    if (top.count == 1 && !is_from_course_system(top.items[0])) {
        List inner = names_at(&class->entries, strlen(top.items[0]) + 1);
        length =
            could_be_students(&inner, class->assignment) ? strlen(top.items[0]) + 1 : 0;
        list_free(&inner);
    }
    list_free(&top);
    return length;
}

/* Takes over `sender`. */
static Student *student_for(Class *class, Sender sender)
{
    for (int i = class->count - 1; i >= 0; i--) {
        Student *student = &class->students[i];
        if (sender_is_same(&student->sender, &sender)) {
            student->sender.late = student->sender.late || sender.late;
            sender_free(&sender);
            return student;
        }
    }
    class->students =
        memory_resize(class->students, (size_t) class->count + 1, sizeof(Student));
    class->students[class->count] = (Student){.sender = sender};
    return &class->students[class->count++];
}

static void add_sent(Student *student, const Entry *entry, const char *path)
{
    student->sent =
        memory_resize(student->sent, (size_t)student->sent_count + 1, sizeof(Sent));
    student->sent[student->sent_count++] = (Sent){entry, path + (*path == '/')};
}

static bool deliver(Class *class, const Entry *entry, const char *path,
                    Problem *problem)
{
    char *top = first_part(path);
    const bool is_zip = entry_archive_ending(top) > 0;
    const bool is_folder = entry->is_folder || path[strlen(top)] == '/';
    Sender sender = sender_of(top, is_zip || !is_folder);
    const bool is_plain = sender.origin == ORIGIN_PLAIN;
    const bool ok = !is_plain || !is_part_of_work(top, class->assignment) ||
                    problem_set(problem,
                                "the download has %s at its top, as one student's work "
                                "would; it needs a folder or a zip for each student",
                                top);
    if (is_plain &&
        (top[0] == '.' || (!is_folder && !is_zip && entry->trouble == NULL))) {
        list_add_once(&class->strays, top);
        sender_free(&sender);
    } else {
        const size_t added = sender.length;
        add_sent(student_for(class, sender), entry, path + added);
    }
    free(top);
    return ok;
}

static int compare_students(const void *a, const void *b)
{
    const Sender *one = &((const Student *)a)->sender;
    const Sender *other = &((const Student *)b)->sender;
    int order = strcasecmp(one->name, other->name);
    order = order != 0 ? order : strcmp(one->name, other->name);
    return order != 0 ? order : strcmp(one->id, other->id);
}

/* Letters of any script stay. What a shell or a file system could misread does not. */
static void add_safe(Buffer *label, const char *text)
{
    while (*text != '\0' && label->length < LABEL_BYTES) {
        const Character next = utf8_first(text, strlen(text));
        const bool is_safe = next.code < 0x80
                                 ? name_length(text) > 0
                                 : next.valid && !utf8_is_unseen(next.code);
        buffer_add_bytes(label, is_safe ? text : "_", is_safe ? next.size : 1);
        text += next.size;
    }
}

static char *unique_label(const Class *class, int index)
{
    const Sender *sender = &class->students[index].sender;
    Buffer label = {0};
    add_safe(&label, *sender->name != '\0' ? sender->name : "student");
    buffer_add(&label, *sender->id != '\0' ? "-" : "");
    add_safe(&label, sender->id);
    for (int i = 0; i < index; i++) {
        if (strcasecmp(class->students[i].label, buffer_text(&label)) == 0) {
            buffer_printf(&label, "+%d", index + 1);
        }
    }
    return buffer_release(&label);
}

static void settle(Class *class)
{
    qsort(class->students, (size_t) class->count, sizeof(Student), compare_students);
    for (int i = 0; i < class->count; i++) {
        class->students[i].label = unique_label(class, i);
        answers_find(&class->students[i], class->assignment);
    }
}

bool class_read(Class *class, const Assignment *assignment, const char *download,
                Problem *problem)
{
    *class = (Class){.assignment = assignment};
    bool ok = unpack(download, (Wanted){is_worth_reading, assignment}, &class->entries,
                     problem);
    const size_t start = wrapper_length(class);
    for (int i = 0; ok && i < class->entries.count; i++) {
        const Entry *entry = &class->entries.items[i];
        ok = strlen(entry->path) <= start ||
             deliver(class, entry, entry->path + start, problem);
    }
    ok = ok &&
         (class->count > 0 ||
          problem_set(problem, "%s has no folder or zip of a student's", download));
    if (ok) {
        settle(class);
    }
    return ok;
}

bool class_read_one(Class *class, const Assignment *assignment, const char *folder,
                    Problem *problem)
{
    *class = (Class){.assignment = assignment};
    if (!unpack(folder, (Wanted){is_worth_reading, assignment}, &class->entries,
                problem)) {
        return false;
    }
    Student *student = student_for(class, sender_of("submission", false));
    for (int i = 0; i < class->entries.count; i++) {
        add_sent(student, &class->entries.items[i], class->entries.items[i].path);
    }
    settle(class);
    return true;
}

bool answer_is_graded(const Answer *answer)
{
    return answer->mark.kind != MARK_BLANK && answer->mark.kind != MARK_PENDING;
}

int answer_hundredths(const Answer *answer, const Task *task)
{
    return answer_is_graded(answer) ? mark_hundredths(&answer->mark, task) : -1;
}

long long student_total(const Student *student, const Assignment *assignment)
{
    long long total = 0;
    for (int i = 0; i < assignment->task_count; i++) {
        if (!answer_is_graded(&student->answers[i])) {
            return -1;
        }
        total += mark_hundredths(&student->answers[i].mark, &assignment->tasks[i]);
    }
    return total;
}

static void student_free(Student *student, int task_count)
{
    for (int i = 0; student->answers != NULL && i < task_count; i++) {
        free(student->answers[i].files);
        mark_free(&student->answers[i].mark);
    }
    free(student->answers);
    free(student->sent);
    free(student->label);
    sender_free(&student->sender);
    list_free(&student->flags);
    list_free(&student->notes);
}

void class_free(Class *class)
{
    for (int i = 0; i < class->count; i++) {
        student_free(&class->students[i], class->assignment->task_count);
    }
    free(class->students);
    entries_free(&class->entries);
    list_free(&class->strays);
    *class = (Class){0};
}
