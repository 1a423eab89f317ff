/* A class: who sent what, and what it has earned. */
#ifndef CLASS_INTAKE_STUDENTS_H
#define CLASS_INTAKE_STUDENTS_H

#include "class/intake/adjustments.h"
#include "class/intake/entries.h"
#include "class/intake/sender.h"
#include "class/mark.h"
#include "class/work.h"

/* Something that a student sent. */
typedef struct {
    const Entry *entry;
    const char *path;     /* the part of its path that the student chose */
    long long attachment; /* as in Sender */
} Sent;

/* Whose answer it is, but for names, comments and spacing. */
typedef enum {
    LIKE_NOTHING,
    LIKE_VARIANT, /* the hidden answer, where that is not the published one */
    LIKE_BOOK,
} Likeness;

/* A student's answer to one task. */
typedef struct {
    Work work;
    Mark mark;
    Buffer doubt_if_unbuilt; /* why a failure to build may not be their fault */
    Likeness likeness;
} Answer;

typedef struct {
    Sender sender; /* with the newest of their attachments */
    char *label;   /* names their files in the results: safe, and unique in the class */
    Sent *sent;
    int sent_count;
    Answer *answers;         /* one for each task */
    List flags;              /* for the instructor to look into */
    List notes;              /* for the student too: which file was taken for which */
    const char *roster_name; /* these two are on loan from a roster; or NULL */
    const char *group;
    Adjustment **adjustments; /* each on loan */
    int adjustment_count;
    const Person *member; /* see student_as_member */
} Student;

typedef struct {
    const Assignment *assignment;
    Entries entries;
    Entries earlier;   /* of the downloads before this one, those that still count */
    Student *students; /* by name, then id */
    int count;
    List strays;  /* names at the top of the download that are nobody's */
    int outdated; /* submissions in the download that later ones have replaced */
} Class;

/* Whether any submission came from there. */
bool class_has_origin(const Class *class, Origin origin);

/* As the roster spells it, or else as the download does. */
const char *student_name(const Student *student);

/* A group as one member sees it: under their name, and with the adjustments that are
   theirs alone. It borrows everything. A NULL member gives the student as they are. */
Student student_as_member(const Student *student, const Person *member);

/* Something from the file that Canvas received last; or NULL. */
const Sent *student_last_attachment(const Student *student);

void class_free(Class *class);

#endif
